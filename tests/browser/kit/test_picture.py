"""Text on a canvas fits its room, and reads as it does on the page."""

import pytest

FAMILY = "\N{MAN}\N{ZWJ}\N{WOMAN}\N{ZWJ}\N{GIRL}"
FLAG = "\N{REGIONAL INDICATOR SYMBOL LETTER F}\N{REGIONAL INDICATOR SYMBOL LETTER R}"
WAVE = "\N{WAVING HAND SIGN}\N{EMOJI MODIFIER FITZPATRICK TYPE-5}"


@pytest.mark.parametrize("room", [1, 70])
def test_a_long_word_breaks_only_between_whole_letters(page, room):
    letters = [FAMILY, FLAG, FLAG, WAVE, "e\N{COMBINING ACUTE ACCENT}"] * 2
    lines = page.evaluate(
        "async ([text, room]) => (await newPicture()).lines(text, { size: 20, room })",
        ["".join(letters), room],
    )
    starts = {"".join(letters[:count]) for count in range(len(letters) + 1)}
    assert len(lines) > 1
    assert "".join(lines) == "".join(letters)
    assert {"".join(lines[:count]) for count in range(len(lines))} <= starts


def test_a_name_stays_in_its_room_and_runs_its_own_way(page):
    widest, marks_side = page.evaluate("""async () => {
        const brush = await newPicture();
        const inked = (text, room) => {
            brush.resize(400, 60);
            brush.write(text, 0, 30, { size: 40, align: "left", room });
            const alphas = (x) => brush.context.getImageData(x, 0, 1, 60).data.some(Boolean);
            return [...Array(400).keys()].map(alphas);
        };
        const spaced = inked("שלום        .");
        const gap = spaced.map(Number).join("").indexOf("0".repeat(30), spaced.indexOf(true));
        return [inked("W".repeat(24), 100).lastIndexOf(true), gap < 30 ? "left" : "right"];
    }""")
    assert 90 < widest <= 100
    assert marks_side == "left"


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Mum & Gran", ["Mum & Gran"]),
        ("Grandmother & Maximilian", ["Grandmother", "& Maximilian"]),
        ("Ann Lee Maximiliane", ["Ann Lee", "Maximiliane"]),
    ],
)
def test_a_long_name_takes_two_lines(page, name, lines):
    ask = "async (name) => (await newPicture()).nameLines(name, [], { size: 20, room: 150 })"
    assert page.evaluate(ask, name) == lines


def test_names_too_long_for_a_line_are_cut_to_fit_and_stay_unlike(page):
    (one, one_width), (other, other_width) = page.evaluate(
        """async (names) => {
            const brush = await newPicture();
            const cut = (name) => brush.nameLines(name, names, { size: 20, room: 120 })[0];
            return names.map(cut).map((line) => [line, brush.measure(line, 20)]);
        }""",
        ["GrandmotherJosephine", "GrandmotherRosalind"],
    )
    assert one != other
    assert max(one_width, other_width) <= 120


def test_a_pairs_avatar_is_painted_with_both_animals(page):
    fox, frog = "245,128,58,255", "143,220,106,255"
    colours = page.evaluate("""async () => {
        const brush = await newPicture();
        brush.resize(96, 96);
        brush.avatar({ member: 1, people: [{ member: 1 }, { member: 2 }] }, 48, 48, 96);
        const at = (x) => String(brush.context.getImageData(x, 72, 1, 1).data);
        return [at(26), at(72)];
    }""")
    assert colours == [fox, frog]
