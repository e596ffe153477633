"""A stranger's template can't hang the game or fill the memory, and an honest one is unharmed."""

import shutil
import tracemalloc

import pytest

from solo.content.folders import built_in
from solo.journal.templates import Templates

BIG = '{% set big = "ab" * 20000 %}'
NS = '{% set n = namespace(v="ab") %}'


def doubling(step, start='"ab"', then="{{ n.v }}"):
    loop = f"{{% for _ in range(200) %}}{{% set n.v = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(v={start}) %}}{loop}{then}"


def thrice(body, over="range(9999)"):
    return f"{{% set r = {over} %}}" + "{% for _ in r %}" * 3 + body + "{% endfor %}" * 3


GREEDY = {
    "loops": thrice(""),
    "loops over text": thrice("", '"a" * 999'),
    "loops that skip": "{% set r = range(99999) %}"
    "{% for a in r %}{% for b in r if false %}{% endfor %}{% endfor %}",
    "recursive loop": "{% for a in [1, 2] recursive %}"
    "{{ loop([1, 2]) if loop.depth < 60 }}{% endfor %}",
    "long text in a loop": thrice("x" * 90_000),
    "range": "{{ range(10 ** 9) | list }}",
    "many ranges": thrice("{% set x = range(99999) | list %}"),
    "power": "{{ 9 ** (9 ** 9) }}",
    "squaring": doubling("n.v * n.v", "9"),
    "repeat": '{{ "a" * 10 ** 10 }}',
    "repeat, turned round": "{{ 10 ** 10 * [1] }}",
    "center": '{{ "a" | center(10 ** 10) }}',
    "center by name": '{{ "a" | center(width=10 ** 10) }}',
    "center through map": '{{ ["a"] | map("center", 10 ** 10) | list }}',
    "center as a block": "{% filter center(10 ** 10) %}a{% endfilter %}",
    "ljust": '{{ "a".ljust(10 ** 10) }}',
    "zfill": '{{ ("a" | safe).zfill(10 ** 10) }}',
    "tabs": '{{ ("\\t" * 9999).expandtabs(99999) }}',
    "indent": '{{ ("a\\n" * 9999) | indent(99999) }}',
    "indent with text": BIG + '{{ ("a\\n" * 30000) | indent(big) }}',
    "wordwrap": BIG + "{{ big | wordwrap(1, wrapstring=big) }}",
    "percent": '{{ "%9999999999s" % "a" }}',
    "percent star": '{{ "%*s" % (10 ** 9, "a") }}',
    "percent star long": '{{ "%.*lf" % (10 ** 9, 1.0) }}',
    "percent names": BIG + '{{ ("%(a)s" * 20000) % {"a": big} }}',
    "format filter": '{{ "%.999999999f" | format(1.0) }}',
    "format method": '{{ "{:>9999999999}".format(1) }}',
    "format zeros": '{{ "{:>0000000000000000000000000999999999}".format(1) }}',
    "format nested": '{{ "{:>{}}".format(1, 10 ** 9) }}',
    "format nested twice": '{{ "{:>{}{}}".format(1, "9999", "99999") }}',
    "format_map": '{{ "{a:>999999999}".format_map({"a": 1}) }}',
    "to_bytes": '{{ (1).to_bytes(10 ** 9, "big") }}',
    "translate": BIG + "{{ big.translate({97: big}) }}",
    "round": '{{ 1 | round(10 ** 9, "ceil") }}',
    "batch": '{{ [1] | batch(10 ** 9, "a") | list }}',
    "slice": "{{ [1] | slice(10 ** 9) | list }}",
    "sum": "{{ ([[1] * 9] * 3000) | sum(start=[]) }}",
    "tojson": "{{ [[1]] | tojson(10 ** 9) }}",
    "tilde": doubling("n.v ~ n.v"),
    "plus": doubling("n.v + n.v"),
    "plus on lists": doubling("n.v + n.v", "[1]"),
    "join": doubling("[n.v, n.v] | join"),
    "join with long glue": BIG + "{{ big | join(big) }}",
    "join method": BIG + "{{ big.join(big) }}",
    "join of hidden text": BIG + '{{ ([namespace(a=big)] * 20000) | join("", "a") }}',
    "replace": doubling('n.v | replace("a", "aa")'),
    "replace at once": BIG + '{{ big.replace("", big) }}',
    "escaping": doubling("[n.v] | string", '"\\\\"'),
    "set block": NS + "{% for _ in range(99) %}{% set v %}{{ n.v }}{{ n.v }}{% endset %}"
    "{% set n.v = v %}{% endfor %}",
    "slices": BIG + NS + thrice("{% set n.v = [n.v, big[1:]] %}"),
    "a list in itself": doubling("[n.v, n.v]"),
    "compared": doubling("[n.v, n.v]", then="{{ n.v == [n.v[0], n.v[1]] }}"),
    "as a key": doubling("(n.v, n.v)", then="{% set x = {n.v: 1} %}"),
    "looked up": doubling("(n.v, n.v)", then="{% set x = {}[n.v] %}"),
    "in a namespace": doubling("[n.v, n.v]", then="{{ n }}"),
    "as a file name": doubling("(n.v, n.v)", then="{% include [n.v] %}"),
    "as a test's name": doubling("(n.v, n.v)", then="{{ [1] | select(n.v) | list }}"),
    "a long path": '{{ (["a"] * 9000) | map(attribute="0." * 9000 ~ "0") | list }}',
    "macro": "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}"
    "{{ m(60) }}",
    "endless macro": "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "endless include": '{% include "journal/note.md.j2" %}',
    "endless extends": '{% extends "journal/note.md.j2" %}',
    "includes": "{% set n = (n or 0) + 1 if n is defined else 1 %}{% if n < 60 %}"
    + '{% include "journal/note.md.j2" %}' * 2
    + "{% endif %}",
    "missing includes": thrice('{% include "none" ignore missing %}'),
    "long source": "{{ text }}" * 150_000,
    "huge source": "a" * 3_000_000,
    "deep source": "{{ " + "(" * 4000 + "1" + ")" * 4000 + " }}",
    "many variables": "{% set "
    + ",".join(f"v{n}" for n in range(2000))
    + " = range(2000) %}"
    + '{% include "a" ignore missing %}' * 800,
}
PRYING = {
    "class": "{{ text.__class__.__mro__ }}",
    "globals": "{{ cycler.__init__.__globals__ }}",
    "format": '{{ "{0.__class__.__mro__}".format(text) }}',
    "attr": '{{ (text | attr("format"))("a").__class__() }}',
    "parent folder": '{% include "../campaign.yaml" %}',
    "absolute": '{% include "/etc/hostname" %}',
    "dice": "{{ [1, 2] | random }}",
}


@pytest.fixture
def draw(tmp_path):
    def drawn(source, encoding="utf-8"):
        file = tmp_path / "templates/journal/note.md.j2"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source, encoding)
        (tmp_path / "campaign.yaml").write_text("title: Hush")
        notices = []
        text = Templates(tmp_path, notices.append).render("journal/note.md.j2", {"text": "Hm."})
        return text, notices

    return drawn


@pytest.mark.parametrize("name", [*GREEDY, *PRYING])
def test_the_built_in_template_stands_in_for_one_that_goes_too_far(draw, name, scale):
    if scale(name.startswith(("format", "percent")), True):  # Tracing is slow.
        tracemalloc.start()
    text, notices = draw((GREEDY | PRYING)[name])
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert text == "> **Note:** Hm."
    assert len(notices) == 1 and "note.md.j2" in notices[0] and len(notices[0]) < 700
    assert most < 100_000_000


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            '{{ "%03d" % 7 }} {{ "{:>4,}".format(1234) }} {{ 2 ** 10 }} {{ 7 % 4 }}',
            "007 1,234 1024 3",
        ),
        ('{{ ("=" * 3) | markdown }} {{ text[:-1] | upper ~ "!" }}', "=== HM!"),
        ('{{ "-".join(text.lower().split("m")) | replace("-", "a") }}', "ha."),
        ('{% for a in "ab" %}{{ loop.cycle(1, 2) }}{{ a.upper() }}{% endfor %}', "1A2B"),
        ('{% set j = joiner("+") %}{% for a in range(2) %}{{ j() }}a{% endfor %}', "a\\+a"),
        (doubling("n.v + 1", "0"), "200"),
        ("{% for k, v in dict(a=1).items() if v in [1] %}{{ k }}{% else %}b{% endfor %}", "a"),
        ("{% macro m() %}({{ caller() }}){% endmacro %}{% call m() %}a{% endcall %}", "(a)"),
        ("{% block a %}a{% endblock %}{{ self.a() }}", "aa"),
        ('{{ nobody | default("x") }} {{ [3, 1] | sort | map("string") | join }}', "x 13"),
    ],
)
def test_ordinary_jinja_works(draw, source, text):
    assert draw(source) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_is_read_however_it_was_saved(draw, encoding):
    assert draw("Café “{{ text }}”\r\n", encoding) == ("Café “Hm.”", [])


def test_many_drawings_share_one_allowance(draw, tmp_path):
    assert draw("{% for _ in range(20000) %}{% endfor %}Mine.") == ("Mine.", [])
    notices = []
    templates = Templates(tmp_path, notices.append)
    texts = [templates.render("journal/note.md.j2", {"text": "Hm."}) for _ in range(1000)]
    assert texts.count("Mine.") < 10 and len(notices) == 1


def test_a_long_text_buys_no_steps(draw, tmp_path):
    for source, mine in (("{{ text | upper }}", True), (thrice("", "range(70)"), False)):
        draw(source)
        notices = []
        Templates(tmp_path, notices.append).render("journal/note.md.j2", {"text": "a" * 2_000_000})
        assert bool(notices) != mine


def test_copies_of_the_built_in_templates_draw_the_same(table, tmp_path, scale):
    table.type("/new Long --character nim", f"/autoplay --scenes {scale(8, 300)}")

    def drawings(folder):
        lines = [f"/export {kind} -o {folder}/book.{kind}" for kind in ("html", "md", "epub")]
        lines += [f"/recap --all --style {style}" for style in ("report", "bullets", "brief")]
        replies = [table.type(line) for line in (*lines, "/post --for markdown --scene last")]
        assert not [notice for reply in replies for notice in reply.notices]
        books = [(tmp_path / folder / name).read_bytes() for name in ("book.html", "book.md")]
        return books, [reply.text for reply in replies[3:]]

    built = drawings("built")
    shutil.copytree(built_in("templates"), table.folder.parents[1] / "templates")
    assert drawings("copied") == built
    assert not table.type("/autoplay --scenes 2").notices
