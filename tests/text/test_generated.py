"""Statements, proofs and hints, which are put together from their meaning, in every language."""

import re
from dataclasses import replace
from functools import cache

import pytest

from culprit.decks.built_in import based_on_retail, house_deck, retail_deck
from culprit.decks.files import read_deck
from culprit.decks.stock import house_cases
from culprit.errors import InputError
from culprit.games.cards import PetCard, card_label
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.case import Marks
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.logic.worlds import worlds_of
from culprit.games.cases.proofs.export import proof_lines
from culprit.games.cases.proofs.hints import hint
from culprit.games.cases.proofs.outline import by_trying, outline
from culprit.games.cases.proofs.proof import prove
from culprit.games.cases.statements.meaning import meaning
from culprit.games.cases.statements.reading.parser import parse, readable
from culprit.games.cases.statements.writing.builder import draft
from culprit.games.cases.statements.writing.negation import one_negation_a_clause
from culprit.games.cases.statements.writing.readback import read_back
from culprit.games.cases.statements.writing.wording import shortened
from culprit.screen.pets.crimes import chant, crime_question
from culprit.text.catalogue import english
from culprit.text.message import listed, say
from tests.games.cases.statements.test_plain_sentences import ROWS
from tests.support.sweeps import few_or_all
from tests.text.test_translations import LANGUAGES, strict

ENGLISH = re.compile(
    r"\b(the|and|is|are|did|lying|truth|card|true|guilty|than|next|someone|culprits?|liars?"
    r"|Peacock|Shark|Dog|Horse|Bear)\b",
    re.IGNORECASE,
)
SLOPPY = re.compile(r"  |,[,.)]| [,.)]|^[a-zà-ÿ]|[.!?] [a-zà-ÿ]")
# What a native would contract, elide or decline.
UNGRAMMATICAL = {
    "de": r"\b(neben|zwischen|außer|von) (der|das|ich|ein)\b|\b(dem|den) Bär\b",
    "fr": r"\b(de|à) les?\b|\b(de|que|le|la|ne) [aeiouéAEIOU]|\bsi il\b",
    "es": r"\b(de|a) el\b|\by [iI]|\bo [oO]|\bde yo\b|\buno sospechoso",
    "it": r"\b(di|a|da) (il|lo|la|l’|i|gli|io)\b|\b(il|lo|la) [aeiouAEIOU]|\bil Squalo",
}
BUILT_IN = [(deck, number) for deck in (house_deck(), retail_deck()) for number in deck.statements]
RENAMED = tuple(
    replace(it, name={1: "Inès", 3: "Oscar"}.get(it.number, it.name)) for it in SUSPECTS
)


@cache
def word(language):
    """With plain spaces, so that the expected sentences can be read."""
    worded = strict(language).word
    return lambda text: re.sub("[\u00a0\u202f]", " ", worded(text))


def faulty(language, messages):
    wrong = [ENGLISH, SLOPPY, re.compile(UNGRAMMATICAL.get(language, "^$"))]
    texts = map(word(language), messages)
    return [text for text in texts if any(pattern.search(text) for pattern in wrong)][:5]


def stored_cases(each=slice(None)):
    deck = house_deck()
    return [deck.case(it, cards) for it in deck.dossiers for cards in house_cases(it.number)[each]]


@pytest.mark.parametrize("every", few_or_all(25, 1))
def test_stored_proofs_are_worded_in_every_language(every):
    cases, said = stored_cases(slice(None, None, every)), {}
    for case in cases:
        proof_lines(prove(case), lambda sentence: said.setdefault(sentence, ""))
    assert len(cases) == 2000 // every
    assert {it: faulty(it, said) for it in LANGUAGES} == {it: [] for it in LANGUAGES}


@pytest.mark.sweep
def test_hints_and_outlines_are_worded_in_every_language():
    said = set()
    for case in stored_cases(slice(None, None, 40)):
        given = [hint(case, Marks(lying=frozenset({1}), cleared=frozenset({2})), [])]
        while not given[-1].names_culprit:
            given.append(hint(case, Marks(), given))
        innocent = next(at for at in (1, 2, 3, 4) if at not in prove(case).culprits)
        wrong = [frozenset({innocent, *prove(case).culprits[1:]})]
        ideas = (*outline(case, wrong), *by_trying(case, wrong))
        said |= {it.text for it in given}
        said |= {page.text for idea in ideas for page in (idea.page, *idea.details)}
    assert len(said) > 500
    assert {it: faulty(it, said) for it in LANGUAGES} == {it: [] for it in LANGUAGES}


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_decks_are_worded_in_every_language(language):
    assert len(BUILT_IN) == 99
    assert faulty(language, [deck.wording(number) for deck, number in BUILT_IN]) == []


def test_in_english_a_built_in_card_keeps_its_sentence():
    for deck, number in BUILT_IN:
        assert english(deck.wording(number)) == deck.statements[number].text


def test_shortening_a_card_keeps_its_meaning():
    worlds, changed = worlds_of(house_deck().dossier(20)), 0
    for deck, number in BUILT_IN:
        said = parse(deck.statements[number].means, SUSPECTS)
        changed += shortened(said) != said
        for seat in range(1, 8):
            before, after = (meaning(it, seat, SUSPECTS) for it in (said, shortened(said)))
            assert worlds.where(before) == worlds.where(after)
    assert changed > 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_an_owner_types_is_read_back_in_every_language(language):
    typed = [sentence for sentence, _, _ in ROWS if readable(sentence, SUSPECTS)]
    assert len(typed) > 300
    assert faulty(language, [read_back(parse(it, SUSPECTS), SUSPECTS) for it in typed]) == []


def test_an_owners_sentence_stays_as_typed():
    deck = Deck("Ours", dict.fromkeys((1, 2, 3), Statement("I did it.")))
    assert deck.wording(1) == "I did it."
    assert not deck.card(1, 1, deck.dossier(1)).built_in


def in_each(message):
    return [word(language)(message) for language in ("de", "fr", "es", "it")]


STATEMENTS = {
    "Panther is innocent": [
        "Der Panther ist unschuldig.",
        "La Panthère est innocente.",
        "La Pantera es inocente.",
        "La Pantera è innocente.",
    ],
    "Neither Shark nor I did it": [
        "Weder der Hai noch ich bin schuldig.",
        "Ni le Requin ni moi ne sommes coupables.",
        "Ni el Tiburón ni yo somos culpables.",
        "Né lo Squalo né io siamo colpevoli.",
    ],
    "If Bear is telling the truth, Iguana did it": [
        "Wenn der Bär die Wahrheit sagt, dann ist der Leguan schuldig.",
        "Si l’Ours dit la vérité, alors l’Iguane est coupable.",
        "Si el Oso dice la verdad, entonces la Iguana es culpable.",
        "Se l’Orso dice la verità, allora l’Iguana è colpevole.",
    ],
    "No liar is next to Bear": [
        "Kein Lügner sitzt neben dem Bären.",
        "Aucun menteur n’est à côté de l’Ours.",
        "Ningún mentiroso está al lado del Oso.",
        "Nessun bugiardo è accanto all’Orso.",
    ],
    "Panther is taller than a herbivore": [
        "Der Panther ist größer als ein Pflanzenfresser.",
        "La Panthère est plus grande qu’un herbivore.",
        "La Pantera es más alta que un herbívoro.",
        "La Pantera è più alta di un erbivoro.",
    ],
    "Someone shorter than Shark is lying": [
        "Mindestens ein Verdächtiger, der kleiner ist als der Hai, lügt.",
        "Au moins un suspect plus petit que le Requin ment.",
        "Al menos un sospechoso más bajo que el Tiburón miente.",
        "Almeno un sospettato più basso dello Squalo mente.",
    ],
    "The culprit is me": [
        "Mindestens ein Täter bin ich.",
        "Au moins un coupable est moi.",
        "Al menos un culpable soy yo.",
        "Almeno un colpevole sono io.",
    ],
    "Dog or Shark is lying": [
        "Der Hund oder der Hai lügt, oder beide.",
        "Le Chien ou le Requin ment, ou les deux.",
        "El Perro o el Tiburón miente, o los dos.",
        "Il Cane o lo Squalo mente, o entrambi.",
    ],
}


@pytest.mark.parametrize("sentence", STATEMENTS)
def test_a_statement_agrees_in_gender_number_and_case(sentence):
    assert in_each(read_back(parse(sentence, SUSPECTS), SUSPECTS)) == STATEMENTS[sentence]


def test_a_clause_takes_the_order_and_the_mood_of_its_place():
    fact = say("proof-is-innocent", who=SUSPECTS[0].label, count=1)
    assert in_each(say("hint-cannot-fit", supposed=fact, fact=fact))[0] == (
        "Wenn der Panther unschuldig ist, passen die Karten nicht zusammen. "
        "Also ist der Panther unschuldig."
    )
    assert in_each(say("proof-suppose", fact=fact)) == [
        "Angenommen, der Panther ist unschuldig.",
        "Supposons que la Panthère soit innocente.",
        "Supongamos que la Pantera es inocente.",
        "Supponiamo che la Pantera sia innocente.",
    ]


def test_an_owners_names_get_no_article_and_no_gender():
    assert in_each(say("hint-cards", names=listed([SUSPECTS[2].label, "Inès"]), count=2)) == [
        "die Karten des Hais und von Inès",
        "les cartes du Requin et d’Inès",
        "las cartas del Tiburón y de Inès",
        "le carte dello Squalo e di Inès",
    ]
    fact = say("proof-is-innocent", who="Inès", count=1)
    assert (
        word("fr")(say("proof-that-means", fact=fact))
        == "Cela veut dire qu’Inès n’est pas coupable."
    )
    assert word("es")(listed(["Ana", "Inès"])) == "Ana e Inès"
    assert word("es")(listed(["Ana", "Oscar"], "or")) == "Ana u Oscar"
    box = based_on_retail(Deck("Ours", {}, RENAMED))
    assert word("de")(box.wording(17)) == "Der Pfau und Oscar sind unschuldig."


def test_a_pet_and_its_colour_agree():
    assert in_each(card_label(PetCard(2, "turtle"))) == [
        "Blaue Schildkröte",
        "Tortue bleue",
        "Tortuga azul",
        "Tartaruga blu",
    ]
    assert in_each(say("pets-who-has", pet=say("pet-fish")))[0] == "Wer hat einen Fisch?"
    assert in_each(chant("vase", "turtle"))[3] == "Non è stata la mia tartaruga a rompere il vaso!"


def test_a_card_that_is_built_from_parts_reads_as_a_sentence_and_is_stored_in_english():
    built = draft(["if", "names", "name-7", "lying", "then", "i", "did"], SUSPECTS)
    assert word("de")(built.so_far) == "Wenn der Bär lügt, dann bin ich schuldig."
    assert english(built.so_far) == built.sentence == "If Bear is lying, then I did it."


@pytest.mark.parametrize(
    ("crime", "language", "question", "said"),
    [
        (
            "ate the homework",
            "en",
            "Who ate the homework?",
            "It wasn’t my cat that ate the homework!",
        ),
        ("chewed a shoe?", "en", "Who chewed a shoe?", "It wasn’t my cat that chewed a shoe!"),
        ("a volé la praline", "en", "Who did it? “a volé la praline”", "It wasn’t my cat!"),
        ("ate the homework", "de", "Wer war das? „ate the homework“", "Meine Katze war es nicht!"),
        ("Qui a volé la praline ?", "en", "Qui a volé la praline ?", "It wasn’t my cat!"),
        ("Qui a volé la praline ?", "fr", "Qui a volé la praline ?", "Ce n’est pas mon chat !"),
    ],
)
def test_an_owners_crime_is_never_glued_into_another_language(crime, language, question, said):
    assert word(language)(crime_question(crime)) == question
    assert word(language)(chant(crime, "cat")) == said


def test_the_faults_of_a_deck_file_are_translated(tmp_path):
    path = tmp_path / "box.csv"
    path.write_text("1, I did it\n1, Dog did it\n2,\n")
    with pytest.raises(InputError) as refusal:
        read_deck(path)
    assert word("de")(refusal.value.message).splitlines() == [
        f"{path}: 2 Dinge sind zu korrigieren.",
        "  Zeile 2: Karte 1 steht auch in Zeile 1. Gib einer eine andere Nummer.",
        "  Zeile 3: Karte 2 hat keinen Satz. Fülle solche Zeilen aus, oder lösche sie.",
    ]


def test_an_italian_height_cannot_be_read_as_a_difference():
    """“Più alto di 175 cm” is also “taller by 175 cm”."""
    deck = house_deck()
    cards = [word("it")(deck.wording(number)) for number in deck.statements]
    heights = [card for card in cards if "cm" in card]
    assert heights and all(re.search(r"è alto (più|meno) di \d+\scm", card) for card in heights)


DOUBLE_NEGATIONS = {
    "No suspect is neither lying nor guilty.": (
        "Ceci est faux : (au moins un suspect n’est ni en train de mentir ni coupable)."
    ),
    "No liar is next to no carnivore.": (
        "Ceci est faux : au moins un menteur n’est à côté d’aucun carnivore."
    ),
    "No liar is not next to Bear.": (
        "Ceci est faux : au moins un menteur n’est pas à côté de l’Ours."
    ),
    "Bear is not next to no liar.": "L’Ours est à côté d’un menteur.",
}


@pytest.mark.parametrize(("typed", "french"), DOUBLE_NEGATIONS.items())
def test_two_negations_do_not_melt_into_one(typed, french):
    reading = read_back(parse(typed, SUSPECTS), SUSPECTS)
    assert (english(reading), word("fr")(reading)) == (typed, french)


def test_parting_two_negations_keeps_the_meaning():
    subjects = ("No liar", "Neither Bear nor Dog", "No two adjacent suspects", "Only Bear", "Bear")
    subjects += ("No suspect next to no liar", "It is not true that no culprit")
    whats = ("not a carnivore", "neither lying nor guilty", "not taller than no liar", "innocent")
    whats += ("next to no herbivore", "not next to no liar", "not next to me")
    typed = [f"{who} is {what}." for who in subjects for what in whats]
    worlds, changed = worlds_of(house_deck().dossier(20)), 0
    for sentence in [*typed, *(row[0] for row in ROWS)]:
        if readable(sentence, SUSPECTS):
            said = parse(sentence, SUSPECTS)
            if (plainer := one_negation_a_clause(said)) != said:
                changed += 1
                before, after = (meaning(it, 2, SUSPECTS) for it in (said, plainer))
                assert worlds.where(before) == worlds.where(after), sentence
                assert not any(faulty(it, [read_back(said, SUSPECTS)]) for it in LANGUAGES)
    assert changed > 25
