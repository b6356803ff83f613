"""Untidy sheets. None is misread in silence, and its remedy, typed as the message shows it, leads
to the dice that were meant. A clean sheet gets no note."""

import json
import random
import re
import shlex
from pathlib import Path
from unittest import main

from support.command import CommandTest, run

BOWLERS = "Otter: 150 161 | Heron: 120 133"
LOADED = "Loaded: 1*7 2 3 4 | Heavy: 1 2 3 4*7"

# The sheet, with / for a new line; the dice that were meant; any options given from the start.
FANTASY = [
    (
        "Name,Salary,vs DAL,at NYG,vs PHI / Otter,7200,14.4,34,21 / Heron,5100,9,12.5,18",
        "Otter: 14.4 21 34 | Heron: 9 12.5 18",
    ),
    ("Player,Salary,AvgPoints / Otter,9000,41.5 / Heron,7000,55.2", "Otter: 41.5 | Heron: 55.2"),
    ("Player,Cost,Games,Avg / Otter,9,16,11.5 / Heron,7,15,12.2", "Otter: 11.5 | Heron: 12.2"),
    ("Player,Proj,Price / Otter,21.5,7200 / Heron,9.1,5100", "Otter: 21.5 | Heron: 9.1"),
    (
        "Position,Name + ID,Name,ID,Salary,Game Info,TeamAbbrev,AvgPointsPerGame / "
        "QB,Otter (101),Otter,101,7200,DAL@NYG 1PM,DAL,21.5 / "
        "QB,Heron (102),Heron,102,5100,DAL@NYG 1PM,NYG,14",
        "Otter: 21.5 | Heron: 14",
    ),
    (
        'Player,Team,Salary,Own,Wk 1,Wk 2 / Otter,DAL,"$7,200",12%,150,161 / '
        'Heron,NYG,"$5,100",3%,120,133',
        BOWLERS,
    ),
    ("Name,Salary,Week 1,Week 2 / Otter,7200,150,161 / Heron,5100,120,133", BOWLERS),
    ("Name,2024 salary,W1,W2 / Otter,7200,150,161 / Heron,5100,120,133", BOWLERS),
    (
        "round,name,position,team,value,total_points / 1,Otter,MID,A,55,1 / 1,Heron,GK,B,50,6 / "
        "2,Otter,MID,A,55,12 / 2,Heron,GK,B,49,2",
        "Otter: 1 12 | Heron: 2 6",
    ),
    (
        "name,minutes,points,bonus / Otter,900,60,4 / Heron,1200,71,9",
        "Otter: 60 | Heron: 71",
    ),
]
STATISTICS = [
    ("Name,Price,Points / Otter,5.5,4 / Heron,6,7", "Otter: 4 | Heron: 7"),
    (
        "Rk,Player,Tm,Age,G,MP,PTS / 1,Otter,DAL,24,70,37.5,33.9 / 2,Heron,MIL,29,73,35.2,30.4",
        "Otter: 33.9 | Heron: 30.4",
    ),
    (
        "Name,Q1,Q2,Q3 / Otter,70,90,160 / Heron,50,60,110 / Vole,90,90,180",
        "Otter: 70 90 | Heron: 50 60 | Vole: 90*2",
    ),
]
GOLF = [
    (
        "Name,H1,H2,H3 / Yards,380,510,165 / Par,4,5,3 / HCP,2,1,3 / Otter,4,6,3 / Heron,5,7,4",
        "Otter: 3 4 6 | Heron: 4 5 7",
    ),
    (
        "Hole,1,2,3,4,5,6,7,8,9 / Otter,4,5,3,4,4,5,3,4,4 / Heron,5,5,4,4,6,5,3,4,5",
        "Otter: 3*2 4*5 5*2 | Heron: 3 4*3 5*4 6",
    ),
    (
        "Name,1,2,3,Out,4,5,6,In,Total / Otter,4,5,3,12,4,4,5,13,25 / Heron,5,5,4,14,4,6,5,15,29",
        "Otter: 3 4*3 5*2 | Heron: 4*2 5*3 6",
    ),
    (
        "Hole,1,2,3,Out / Otter,4,5,3,12 / Heron,5,5,4,14",
        "Otter: 3 4 5 | Heron: 4 5*2",
    ),
    (
        "Pos,Player,To Par,R1,R2,R3,Strokes / 1,Otter,-3,70,71,72,213 / T2,Heron,+4,75,CUT,-,75",
        "Otter: 70 71 72 | Heron: 75",
    ),
    (
        "Day,Player,front,back,total / 1-7-20,Otter,45,49,94 / 1-7-20,Heron,50,52,102 / "
        "1-9-20,Otter,44,46,90 / 1-9-20,Heron,47,52,99",
        "Otter: 90 94 | Heron: 99 102",
    ),
    ("Golfer,front,back,gross / Otter,45,49,94 / Heron,50,52,102", "Otter: 45 49 | Heron: 50 52"),
]
BOWLING = [
    ("Bowler,1,2 / Otter,150,161 / Heron,120,133", BOWLERS),
    ("Frame,Otter,Heron / 1,150,120 / 2,161,133", BOWLERS),
    ("Bowler,G1,G2,Series / Otter,150,161,311 / Heron,120,133,253", BOWLERS),
    ("Bowler,G1,G2,Series / Otter,150,161,311 / Heron,120,133,253", BOWLERS, "--dice-in", "rows"),
    ("Bowler,Hdcp,G1,G2,Avg / Otter,7,150,161,155 / Heron,23,120,133,126", BOWLERS),
    ("Bowler,G1,G2 / Otter,150,161 / Heron,120,133 / Pinheads,270,294", BOWLERS),
    ("Bowler,G1,G2,Total / Otter,150,161,311 / Heron,120,133,253 / Total,270,294,564", BOWLERS),
    ("Otter,150,161,311 / Heron,120,133,253", BOWLERS),
    ("Bowler,G1,G2,Notes / Otter,150,161,left early / Heron,120,133,", BOWLERS),
    ("Team,Player,G1,G2 / Owls,Otter,150,161 / Owls,Heron,120,133", BOWLERS),
    ("Club,Bowler,G1,G2 / Owls,Otter,150,161 / Owls,Heron,120,133", BOWLERS),
    (
        "Bowler,G1 pins,G1 strikes,G2 pins,G2 strikes / Otter,150,3,161,4 / Heron,120,1,133,2",
        BOWLERS,
    ),
    ("Bowler,May 1,June 5,Dues / Otter,150,161,10 / Heron,120,133,0", BOWLERS),
    ("Bowler,G1,G2,Pat's pick / Otter,150,161,yes / Heron,120,133,no", BOWLERS),
    ("Bowler,G1,G2,Pat's $(total) / Otter,150,161,311 / Heron,120,133,253", BOWLERS),
    ("Bowler,G1,G2 / Otter,150,161 / O'Neil,DNP,DNP / Heron,120,133", BOWLERS),
    ("Bowler,G1,G2, / Otter,150,161,311 / Heron,120,133,253", BOWLERS),
    ("name,a,b / Otter,150,161 / # 1 seed,120,133", "Otter: 150 161 | # 1 seed: 120 133"),
]
LOGS = [
    ("Player,Week,Score / Otter,1,150 / Otter,2,161 / Heron,1,120 / Heron,2,133", BOWLERS),
    ("Player,Score / Otter,150 / Otter,161 / Heron,120 / Heron,133", BOWLERS),
    ("Otter,150 / Otter,161 / Heron,120 / Heron,133", BOWLERS),
    ("Lane,Bowler,Pins / 7,Otter,150 / 7,Heron,120 / 9,Otter,161 / 9,Heron,133", BOWLERS),
    ("Week,Bowler,Pins / 1,Otter,150 / 1,Heron,120 / 2,Otter,161 / 2,Heron,133", BOWLERS),
    (
        "Date,Bowler,Pins / 2024-05-01,Otter,150 / 2024-05-01,Heron,120 / "
        "2024-05-08,Otter,161 / 2024-05-08,Heron,133",
        BOWLERS,
    ),
    ("When,Player,G1,G2 / May 1,Otter,150,161 / May 1,Heron,120,133", BOWLERS),
    (
        "Player,Week,Score / Otter,1,150 / Otter,2,161 / Heron,1,120 / Heron,2,133",
        BOWLERS,
        "--dice-in",
        "records",
    ),
]
MARKS = [
    ("이름,국어,수행 점수,총점 / 수달,90,80,170", "수달: 80 90"),
    (
        "번호,이름,국어,영어,수학,총점,평균,석차 / 1,수달,90,80,70,240,80,1 / 2,왜가리,60,75,결시,135,67.5,2",
        "수달: 70 80 90 | 왜가리: 60 75",
    ),
    ("이름,국어,영어,종합 / 수달,90,80,170 / 왜가리,60,75,135", "수달: 80 90 | 왜가리: 60 75"),
    ("이름,출생,국어,영어 / 수달,2009,90,80 / 왜가리,2010,60,75", "수달: 80 90 | 왜가리: 60 75"),
    ("이름,성별,1차,2차,비고 / 수달,여,90,80, / 왜가리,남,60,75,전학", "수달: 80 90 | 왜가리: 60 75"),
    (
        "날짜,이름,점수 / 5월 1일,수달,90 / 5월 1일,왜가리,60 / 5월 8일,수달,80 / 5월 8일,왜가리,75",
        "수달: 80 90 | 왜가리: 60 75",
    ),
    (
        "이름,시험1,시험2,과제1,과제2 / 수달,90,80,10,9 / 왜가리,60,75,8,8",
        "수달: 80 90 | 왜가리: 60 75",
    ),
]
CHANCES = [
    ("Die,1,2,3,4 / Loaded,0.7,0.1,0.1,0.1 / Heavy,0.1,0.1,0.1,0.7", LOADED),
    ("Side;1;2;3;4 / Loaded;0,7;0,1;0,1;0,1 / Heavy;0,1;0,1;0,1;0,7", LOADED),
    ("Roll,1,2,3,4 / Loaded,70%,10%,10%,10% / Heavy,10%,10%,10%,70%", LOADED),
    ("Face,Loaded,Heavy / 1,0.7,0.1 / 2,0.1,0.1 / 3,0.1,0.1 / 4,0.1,0.7", LOADED),
    ("Shows,0,5,9 / red,0.5,0.25,0.25 / blue,0,0.5,0.5", "red: 0*2 5 9 | blue: 5 9"),
    ("Die,1,2,3 / red,1/2,1/3,1/6", "red: 1*3 2*2 3"),
    ("Die,0,1,2,3 / red,2,0,0,4 / blue,0,3,3,0", "red: 0*2 3*4 | blue: 1*3 2*3"),
    ("value,weight / 0,9 / 1,1", "0*9 1"),
    (
        '"output 1",2,0.816496580928,1,3 / #,% / 1,33.3333333333 / 2,33.3333333333 / '
        '3,33.3333333333 /  / "output 2",3,0.707106781187,2,4 / #,% / 2,25 / 3,50 / 4,25',
        "output 1: 1 2 3 | output 2: 2*25 3*50 4*25",
    ),
]
RECORDS = [
    (
        '[{"name": "Otter", "rounds": [150, 161], "ids": [1, 2]},'
        ' {"name": "Heron", "rounds": [120, null, 133], "ids": [3, 4]}]',
        BOWLERS,
    ),
    ('[{"who": "Otter", "g1": 150, "g2": 161}, {"g2": 133, "who": "Heron", "g1": 120}]', BOWLERS),
    (
        '{"player": "Otter", "week": 1, "score": 150} / {"player": "Heron", "score": 120}'
        ' / {"player": "Otter", "week": 2, "score": 161} / {"player": "Heron", "score": 133}',
        BOWLERS,
    ),
    (
        '[{"name": "Otter", "club": "T", "price": 81, "faces": [150, 161]},'
        ' {"name": "Heron", "club": "T", "price": 45, "faces": [120, 133]}]',
        BOWLERS,
    ),
    (
        '{"season": 2024, "players": [{"name": "Otter", "games": [150, 161]},'
        ' {"name": "Heron", "games": [120, 133]}]}',
        BOWLERS,
    ),
    (
        '{"Otter": {"age": 31, "games": [150, 161]}, "Heron": {"age": 9, "games": [120, 133]}}',
        BOWLERS,
    ),
]

# Sheets that two readings fit, with the dice that each remedy gives.
FORKS = [
    (
        "Date,red,blue,Venue / 5-1-24,1,3,N / 5-8-24,2,4,S",
        "N: 1 3 | S: 2 4",
        "red: 1 2 | blue: 3 4",
    ),
    (
        "date,red,blue / 5-1-24,1,3 / 5-8-24,2,4",
        "5-1-24: 1 3 | 5-8-24: 2 4",
        "red: 1 2 | blue: 3 4",
    ),
    ("player,1,2 / enemy,3,4", "player: 1 2 | enemy: 3 4", "enemy: 3 4"),
    ("red;1,234;2", "red: 2 1234", "red: 1.234 2"),
    ("red\t151 164", "red: 151164", "red: 151164"),
    ("red 1,2 / blue 3,4", "red 1: 2 | blue 3: 4"),
    ("name,G1,G2,Final / red,11,12,14", "red: 11 12", "red: 11 12 14"),
    ("red,blue / 1,3,5", "1 3 5"),
    ("name,G1,G2 / red,1,2 / blue,-,-", "red: 1 2", "red: 1 2"),
]

CLEAN = [
    "Player,G1,G2,G3 / Otter,100,DNP,120 / Heron,90,95,BYE",
    "Player,vs DAL,at NYG,vs PHI / Otter,1,12,30.5 / Heron,3,18,4",
    "이름,국어,영어,수학 / 수달,90,80,85 / 왜가리,60,70,65",
    "red,1,2,3,4,5,6 / blue,3,3,3,3,4,4 / green,1,3,3,4,4,4",
    "red,blue / 1,3 / 2,3 / 3,3 / 4,3 / 5,4 / 6,4",
    "이름,국어,수행점수 / 수달,90,80 / 왜가리,60,70",
    "red,1,2,3 / blue,4,5,6 / green,7,8,9",
    "d4,1,2,3,4 / d20,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20",
    "die,1,2,3,4,5,6 / A,4,4,4,4,0,0 / B,3,3,3,3,3,3 / C,6,6,2,2,2,2",
    "die,1,2,3 / red,2,4,9 / blue,1,6,8 / green,3,5,7",
    "die,a,b,c / red,1,2,600 / blue,2,3,900",
    "die,face 1,face 2,face 3 / red,10,20,30 / blue,40,50,90",
    "Bowler,1st,2nd,3rd,4th,5th / Otter,150,161,140,155,170 / Heron,120,133,99,140,128",
    "Bowler,Apr 24,May 1,May 8 / Otter,150,161,140 / Heron,120,133,99",
    "name,rating / Otter,30 / Heron,19 / Stoat,11 / Vole,8",
    "Otter (9.0) / Heron (2.8)",
    "# scores, spring / name,a,b / red,1,2",
]


def text_of(sheet):
    return sheet.replace(" / ", "\n")


def describe(die):
    pairs = zip(die["faces"], die["weights"])
    faces = " ".join(f"{face}*{weight}" if weight > 1 else f"{face}" for face, weight in pairs)
    return f"{die['name']}: {faces}" if die["name"] else faces


def typed_remedies(remark):
    """Each remedy as a shell would take it from the message."""
    for remedy in remark.get("remedies", []):
        flag = f"--{remedy['option']}"
        shown = re.findall(rf"{flag} ((?:'[^']*'|\\'|[A-Za-z0-9_.-])+)", remark["message"])
        values = [shlex.split(word)[0] for word in shown]
        yield {flag: values[values.index(remedy["value"])]}


class Remedies(CommandTest):
    def ask(self, sheet, options, language="en"):
        """The dice if there are any, and the error or the notes."""
        arguments = [word for pair in options.items() for word in pair]
        done = run("show", "--format", "json", "--lang", language, *arguments, stdin=text_of(sheet))
        reply = json.loads(done.stdout)
        if "error" in reply:
            return None, [reply["error"]]
        return " | ".join(map(describe, reply["dice"])), reply["notes"]

    def ends(self, sheet, options, language, steps=3):
        """Where each remedy leads, if those that it brings are followed in turn."""
        dice, remarks = self.ask(sheet, options, language)
        if not remarks:
            return [dice]
        remedies = list(typed_remedies(remarks[0]))
        self.assertTrue(remedies and steps, f"{options} is a dead end: {remarks}")
        return [
            end
            for remedy in remedies
            for end in self.ends(sheet, {**options, **remedy}, language, steps - 1)
        ]

    def test_every_remedy_leads_to_the_dice_that_were_meant(self):
        for sheet, meant, *given in (
            FANTASY + STATISTICS + GOLF + BOWLING + LOGS + MARKS + CHANCES + RECORDS
        ):
            options = dict(zip(given[::2], given[1::2]))
            for language in ["en", "ko"]:
                with self.subTest(sheet, language=language):
                    self.assertTrue(self.ask(sheet, options)[1], "there is no error or note")
                    self.assertEqual(set(self.ends(sheet, options, language)), {meant})

    def test_each_of_two_readings_has_its_remedy(self):
        for sheet, *readings in FORKS:
            with self.subTest(sheet):
                self.assertEqual(self.ends(sheet, {}, "en"), readings)

    def test_a_clean_sheet_gets_no_note(self):
        examples = [Path("examples", name).read_text() for name in ["league.csv", "grime.txt"]]
        for sheet in CLEAN + examples:
            with self.subTest(sheet):
                self.assertEqual(self.ask(sheet, {})[1], [])

    def test_random_dice_get_no_note(self):
        seeded = random.Random(1)
        for _ in range(150):
            sides, highest = seeded.choice([3, 4, 6]), seeded.choice([6, 20, 100])
            dice = [
                sorted(seeded.randint(1, highest) for _ in range(sides))
                for _ in range(seeded.choice([2, 4, 10]))
            ]
            sheet = "\n".join(f"p{i}," + ",".join(map(str, die)) for i, die in enumerate(dice))
            self.assertEqual(self.ask(sheet, {})[1], [], sheet)

    def test_a_total_with_no_label_is_noted(self):
        dice, notes = self.ask("Otter,Heron / 150,120 / 161,133 / 311,253", {})
        self.assertEqual([note["code"] for note in notes], ["doubtful-total"])
        self.assertIn("row 4", notes[0]["message"])

    def test_namesakes_are_noted(self):
        sheet = "name,G1 / " + " / ".join(f"{name},1" for name in "uvwxyzw")
        self.assertIn(
            "'w' comes again in row 8", self.ask(sheet, {"--faces": "G1"})[1][0]["message"]
        )

    def test_a_name_or_a_club_spelled_two_ways_is_noted(self):
        for rows in ["Otter,A,1 / OTTER.,A,2", "Otter,Man Utd,1 / Heron,man utd,2"]:
            notes = self.ask(f"name,club,pts / {rows}", {"--faces": "pts", "--group": "club"})[1]
            self.assertEqual([note["code"] for note in notes], ["doubtful-names"])

    def test_percentages_that_are_no_whole_are_noted(self):
        sheet = "Die,1,2 / at least,100%,50%"
        self.assertIn("150", self.ask(sheet, {"--dice-in": "weights"})[1][0]["message"])

    def test_a_remedy_too_long_to_show_is_not_offered(self):
        headings = ",".join(f"against team {letter * 9}" for letter in "abcdefghijklmnopqrstuvwxyz")
        dice, notes = self.ask(f"name,price,{headings} / red,9000" + ",7" * 26, {})
        self.assertEqual(list(notes[0]), ["code", "message"])

    def test_a_log_too_long_to_be_a_table_has_its_remedy(self):
        sheet = "week,name,score" + " / 1,red,2 / 1,blue,3" * 51_000
        self.assertEqual(self.ends(sheet, {}, "en"), ["red: 2*51000 | blue: 3*51000"])

    def test_hands_carry_the_notes_of_their_dice(self):
        answer = self.answer(
            "versus", "Otter", "Heron", "--dice", "-", stdin=text_of(FANTASY[0][0])
        )
        self.assertEqual([note["code"] for note in answer["notes"]], ["doubtful-columns"])


if __name__ == "__main__":
    main()
