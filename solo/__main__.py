from solo.ui.shell import main

raise SystemExit(main())
