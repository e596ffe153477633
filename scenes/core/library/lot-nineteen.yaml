title: Lot Nineteen
pace: steady
roles: {dealer: stranger, rival: foe, edge: benefit, aim: thread}
about: {dealer: an auctioneer who takes no money}
why: What you need is up for auction, and {{ rival }} is bidding.
goal: Beat {{ rival }} to lot nineteen
acts:
  - prompt:
      - text: >-
          {{ dealer }} held a sale once a year and took no money at it. One bid with things that one
          would miss. Lot nineteen was just what {{ hero }} needed in order {{ aim.to }}, and
          {{ rival }} had already offered a wedding ring. "I know what you came by
          {{ edge.where }}," {{ dealer }} told {{ hero }}, and showed the entry in the book:
          *{{ edge }}*. "You might start there."
        ask: What is lot nineteen, and who must have been desperate, to sell it?
      - text: >-
          There was no getting into {{ dealer }}'s sale without credit, and {{ hero }} was surprised
          to have some. The doorkeeper's list said *{{ edge }}*, with a note of what had happened
          {{ edge.where }}. Bids were in secrets and keepsakes. {{ hero }} sat through eighteen lots
          for the one that might help {{ them }} {{ aim.to }}, and then {{ rival }} raised a finger.
        ask: What does {{ rival }} bid, that makes the room go quiet?
    approaches:
      - do: Bid the story of how you did it
        stakes: It is worth a good deal. Everyone here will know your methods.
        uses: tell story, bargain
        success: >-
          {{ hero }} bid the story of how it was done, and told it properly, including the part that
          had been luck. {{ dealer }} listened with closed eyes, and brought down the hammer.
        failure: >-
          {{ hero }} bid the story of how it was done, and told it all. "Thank you," said
          {{ dealer }}. "Any advance?" There was.
        complication:
          text: In the second row, somebody had taken down every word.
          leaves: Methods known
      - do: Run up the price of lot eighteen
        stakes: Your rival may spend everything early. You may win a stuffed heron.
        uses: bluff, trick, gamble
        effects: cast {{ rival }} -1
        success: >-
          {{ hero }} asked after lot eighteen, still unsold, with such hunger that {{ rival }} moved
          every bid over to it. It was a stuffed heron. {{ hero }} got nineteen for a button.
        failure: >-
          {{ hero }} asked after lot eighteen, still unsold, and bid wildly, waiting for {{ rival }}
          to follow. It is a strange feeling, owning a heron.
      - do: Find a flaw in the other bid
        stakes: It costs you nothing, if you are right in front of experts.
        uses: appraise, see through
        task: {attribute: intellect, profession: trader, difficulty: normal}
        success: >-
          {{ hero }} observed that {{ rival }} had bid nothing that {{ rival.they }} would miss, and
          said how one could tell. {{ dealer }} struck it out.
        failure: >-
          {{ hero }} said that {{ rival }} had bid nothing that {{ rival.they }} would miss, and
          then saw {{ rival }}'s face. The room hissed.
    major_setback:
      text: >-
        Losing bidders paid a forfeit, it turned out. {{ dealer }} chose the one keepsake that
        {{ hero }} had never meant to show.
      leaves: A keepsake forfeited
      covers: courage, resist, calm, rest, remember
    small_benefit:
      text: The porter did let {{ hero }} hold the thing for a moment, while he found the wrapping.
      leaves: A close look at lot nineteen
    complication:
      text: >-
        There was also the buyer's premium, which {{ dealer }} would call for at some convenient
        time.
      leaves: Owes {{ dealer }}
      effects: thread Settle up with {{ dealer }}
    major_benefit:
      text: >-
        {{ dealer }} had enjoyed that, and said that {{ hero }} might ask for things in future
        before they reached the catalogue.
      leaves: An account with {{ dealer }}
      covers: buy, bargain, contacts, appraise, ask
      effects: cast {{ dealer }} +1
won:
  text: >-
    Lot nineteen was handed to {{ hero }} wrapped in a page of last year's catalogue, on which one
    lot had been ringed.
  ask: What was sold last year, and why does {{ hero }} know the seller's name?
lost:
  text: "{{ rival }} carried lot nineteen out under one arm, without even unwrapping it."
  ask: What use has {{ rival }} for it, besides keeping it from {{ hero }}?
