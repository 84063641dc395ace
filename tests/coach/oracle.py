"""Exact play by plain recursion, sharing nothing with the solver. Slow, so for small shoes only."""

from functools import cache


@cache
def total(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


@cache
def without(counts, card):
    return (*counts[: card - 1], counts[card - 1] - 1, *counts[card:])


@cache
def shares(counts):
    return [(card, n / sum(counts)) for card, n in enumerate(counts, 1) if n]


def exact_values(rules, cards, upcard, unseen, discards, moves, payoff):
    """Each move's expected `payoff(stakes won, stakes lost)`. Cards are values, an ace being 1."""

    def holes(unseen):
        peeked = 11 - upcard if rules.peek and upcard in (1, 10) else None
        return shares(tuple(0 if card == peeked else n for card, n in enumerate(unseen, 1)))

    @cache
    def draws(unseen, discards):
        if sum(unseen) == rules.hole_card:
            return [(c, p, unseen, without(discards, c)) for c, p in shares(discards)]
        if not rules.hole_card:
            return [(c, p, without(unseen, c), discards) for c, p in shares(unseen)]
        chances = {}
        for hole, likely in holes(unseen):
            for card, chance in shares(without(unseen, hole)):
                chances[card] = chances.get(card, 0) + likely * chance
        return [(c, p, without(unseen, c), discards) for c, p in chances.items()]

    @cache
    def dealer(hand, deck, discards):
        soft_17 = total(hand) == 17 and sum(hand) == 7
        if total(hand) >= 17 and not (soft_17 and rules.hits_soft_17):
            natural = len(hand) == 2 and total(hand) == 21
            return {99 if natural else 0 if total(hand) > 21 else total(hand): 1}
        if not sum(deck):
            deck, discards = discards, None
        return mix(
            (chance, dealer(tuple(sorted((*hand, card))), without(deck, card), discards))
            for card, chance in shares(deck)
        )

    def mix(parts):
        mixed = {}
        for weight, part in parts:
            for ending, chance in part.items():
                mixed[ending] = mixed.get(ending, 0) + weight * chance
        return mixed

    @cache
    def endings(unseen, discards):
        if not rules.hole_card:
            return dealer((upcard,), unseen, discards)
        return mix((p, dealer((upcard, h), without(unseen, h), discards)) for h, p in holes(unseen))

    def settle(done, unseen, discards):
        value = 0
        for ending, chance in endings(unseen, discards).items():
            won = sum(stake for mine, stake in done if ending < mine <= 21)
            tied = sum(stake for mine, stake in done if ending == mine)
            lost = sum(stake for _, stake in done) - won - tied * (not rules.dealer_wins_ties)
            value += chance * payoff(won, lost)
        return value

    def close(done, hand, stake=1):
        return tuple(sorted((*done, (min(max(total(hand), 16), 22), stake))))

    @cache
    def best(done, hands, unseen, discards):
        for place, hand in enumerate(hands):
            if len(hand) == 1:
                return sum(
                    p * best(done, (*hands[:place], (*hand, c), *hands[place + 1 :]), *left)
                    for c, p, *left in draws(unseen, discards)
                )
        if not hands:
            return settle(done, unseen, discards)
        hand, count = hands[0], len(done) + len(hands)
        split_ace = count > 1 and cards[0] == 1
        if total(hand) >= 21 or (split_ace and not (rules.resplit_aces and hand == (1, 1))):
            return best(close(done, hand), hands[1:], unseen, discards)
        options = ["stand"] if split_ace else ["hit", "stand"]
        least = {"any": 0, "9-11": 9, "10-11": 10}[rules.double_on]
        doubles = not least or (least <= sum(hand) <= 11 and 1 not in hand)
        if len(hand) == 2 and rules.double_after_split and doubles and not split_ace:
            options.append("double")
        if len(hand) == 2 and hand[0] == hand[1] and count < rules.max_hands:
            options.append("split")
        return max(after(move, done, hands, unseen, discards) for move in options)

    def after(move, done, hands, unseen, discards):
        hand, rest = hands[0], hands[1:]
        if move == "surrender":
            return payoff(0, 0.5)
        if move == "stand":
            return best(close(done, hand), rest, unseen, discards)
        if move == "split":
            return best(done, (hand[:1], hand[1:], *rest), unseen, discards)
        value = 0
        for card, chance, *left in draws(unseen, discards):
            longer = tuple(sorted((*hand, card)))
            if move == "double":
                value += chance * best(close(done, longer, 2), rest, *left)
            else:
                value += chance * best(done, (longer, *rest), *left)
        return value

    return {move: after(move, (), (tuple(cards),), unseen, discards) for move in moves}
