"""The rules that find a table and its columns, on the spellings that people use."""

from pathlib import Path

import pytest

from gbe.reading.cells import read_cells
from gbe.reading.options import Options
from readings import GRID, LIST, NUMBERED, entry_of, expected, handed, question, ratings_in, saved

READS = [
    ("Name,Up,Jaws/Ana,5,3/Ben,4/Cy,2,1", GRID),
    ("sep=;/Name;Up;Jaws/Ana;5;3/Ben;4;/Cy;2;1", GRID),
    ("| Name | Up | Jaws |/|---|---|---|/| Ana | 5 | 3 |/| Ben | 4 | |/| Cy | 2 | 1 |", GRID),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1//Source: a survey,,/March,,", GRID),
    ("user,item,rating/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1//Source: a survey", LIST),
    ("序号,所用时间,姓名,Up,Jaws/1,30秒,Ana,5,3/2,31秒,Ben,4,/3,44秒,Cy,2,1", GRID),
    ("Exported,today/Answers,3//Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    (",,,/,Film night,,/,Name,Up,Jaws/,Ana,5,3/,Ben,4,/,Cy,2,1", GRID),
    ("Name,Rate these,/,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    ("Wer,Up,Jaws/,(1-5),(1-5)/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    ("Name,Up,Jaws/Ana,5,3/Name,Up,Jaws/Ben,4,/Cy,2,1", GRID),
    ("Name,Age,Gender,Up,Jaws,Why?/Ana,21,F,5,3,fun/Ben,22,M,4,,/Cy,30,F,2,1,10", GRID),
    ("Email Address,Name,Up,Jaws/a@x.org,Ana,5,3/b@x.org,Ben,4,/c@x.org,Cy,2,1", GRID),
    ("Team,Who,Up,Jaws/red,Ana,5,3/red,Ben,4,/blue,Cy,2,1", GRID),
    ("Name,Up,Jaws,/Ana,5,3,4/Ben,4,,4/Cy,2,1,1.5/,3.67,2,", GRID),
    ("Name,Up,Jaws,User Avg/Ana,5,3,4/Ben,4,,4/Cy,2,1,1.5/Max,5,3,/Movie Avg,3.7,2,", GRID),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Max,2,1/Average,3.7,2", GRID.replace("Cy", "Max")),
    *(
        (f"Name,{a},{b}/Ana,5,3/Ben,4,/Cy,2,1", GRID.replace("Up", a).replace("Jaws", b))
        for a, b in [("Time", "Total Recall"), ("Stars", "Her"), ("Movie 1", "Movie 2"), ("1", "2")]
    ),
    ("Ana,5,3/Ben,4,/Cy,2,1", GRID.replace("Up", "column 2").replace("Jaws", "column 3")),
    ("Title,Year,Genre,Ana,Ben,Cy/Up,2009,Family,5,4,2/Jaws,1975,Horror,3,,1", GRID),
    ("Teilnehmer,Up,Jaws/1,5,3/2,4,/3,2,1", NUMBERED),
    (",Up,Jaws/1,5,3/2,4,/3,2,1", NUMBERED),
    ("ID,Name,Up,Jaws/1,,5,3/2,,4,/3,,2,1", NUMBERED),
    ("Time,Up,Jaws,Comments/9:00,5,3,great/9:05,4,,meh/9:10,2,1,long", NUMBERED),
    ("Up,Jaws,What next/5,3,more/4,,less/2,1,same", NUMBERED),
    ("RATING,MOVIEID,USERID/5,10,7/3,20,7/4,10,8/2,10,9/1,20,9", LIST),
    (",user_id,item_id,rating/0,7,10,5/1,7,20,3/2,8,10,4/3,9,10,2/4,9,20,1", LIST),
    ("User-ID;ISBN;Book-Rating/7;10;5/7;20;3/8;10;4/9;10;2/9;20;1", LIST),
    ("Wer,Ware,Wert/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1", LIST),
    ("user,item,rating/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1/Total,,15", LIST),
    ("user,title,movieId,rating/7,a,10,5/7,b,20,3/8,a,10,4/9,a,10,2/9,b,20,1", LIST),
    (" 7  10 5/7 20  3 /8 10 4/9 10 2/9 20 1", LIST),
    ("Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("who,what,liked/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("Name,Film,Your rating (1-5)/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("user_id,name,rating/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("Name,Up,Jaws,Ave.,No. seen/Ana,5,3,4,2/Ben,4,,4,1/Cy,2,1,1.5,2/Std. Dev.,1.5,1.4,,", GRID),
    (
        "Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1/Schnitt,3.67,2/# of ratings,3,2/Mean out of 5,3.7,2",
        GRID,
    ),
    ("Name,Up,Jaws/Year,2009,1975/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    *(
        (f"Name,{question.format('Up')},{question.format('Jaws')}/Ana,5,3/Ben,4,/Cy,2,1", GRID)
        for question in [
            "How would you rate {}?",
            "Wie war es [{}]",
            "{} rating",
            "rating_{}",
            "¿Qué tal {}? (1-5)",
        ]
    ),
    *(
        (f"Name,{a},{b}/Ana,5,3/Ben,4,/Cy,2,1", GRID.replace("Up", a).replace("Jaws", b))
        for a, b in [
            ("No", "The Show"),
            ("Star Wars - IV", "Star Wars - V"),
            ("Who?", "What?"),
            ("The Id", "Date Night"),
        ]
    ),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Ave,2,1", GRID.replace("Cy", "Ave")),
    (
        ",Ana,Ben,Cy/Item 1,5,4,2/Item 2,3,,1",
        GRID.replace("Up", "Item 1").replace("Jaws", "Item 2"),
    ),
    ("movieId,Up,Jaws/userId,,/1,5,3/2,4,/3,2,1", NUMBERED),
    (",Nr,Up,Jaws/0,1,5,3/1,2,4,/2,3,2,1", NUMBERED),
    ("Mail,Name,Up,Jaws/b@x,Ben,1,1/a@x,Ana,5,3/B@x,Ben,4,/c@x,Cy,2,1", GRID),
    ("Mail,Name,Up,Jaws/a@x,Ana,5,3/a@x,Ben,4,/c@x,Ana,2,1", GRID.replace("Cy", "Ana (2)")),
    ("Name,Up,Jaws/Zoe\u0308  B,5,3/Ben,4,/Cy,2,1", GRID.replace("Ana", "Zoë B")),
    ("Zeit,Up,Jaws/1.3.2026 9:00,5,3/1.3.2026 9:05,4,/2.3.2026 9:00,2,1", NUMBERED),
    ("Name,Klasse,Finished,Up,Jaws/Ana,5a,1,5,3/Ben,5b,1,4,/Cy,6a,1,2,1", GRID),
    ("Name,Rate [1917],Rate [Click]/Ana,5,3", "Ana:1917:5 Ana:Click:3"),
    ("Name,Up,Click/Ana,5,3", "Ana:Up:5 Ana:Click:3"),
    ("E-Mail,Wie heißt du?,Up,Jaws/a@x,Ana,5,3/b@x,Ben,4,/c@x,Cy,2,1", GRID),
    ("A,B,C,D/1,4,,/6,5,2,3/0,,,1", "1:A:1 1:B:4 2:A:6 2:B:5 2:C:2 2:D:3 3:A:0 3:D:1"),
    ("Up,Jaws/5,3/4,2/,/1,", "1:Up:5 1:Jaws:3 2:Up:4 2:Jaws:2 3:Up:1"),
    ("Up,Jaws/5,3/4,/5,1", NUMBERED.replace("Up:2", "Up:5")),
    (
        "a,b,c/" + "/".join(f"{n // 2},{n % 3},4" for n in range(8)),
        " ".join(f"{n // 2}:{n % 3}:4" for n in range(8)),
    ),
    ("filme,cliente,nota/10,7,5/20,7,3/10,8,4/10,9,2/20,9,1", LIST),
    ("id,user_id,user_rating,event_id/1,7,5,10/2,7,3,20/3,8,4,10/4,9,2,10/5,9,1,20", LIST),
    ("Gender,Up,Jaws/F,5,3/M,4,/F,2,1", NUMBERED),
    ("Respondent ID,First Name,Last Name,Rate these,/,,,Up,Jaws/1,,,5,3/2,,,4,/3,,,2,1", NUMBERED),
    (
        'StartDate,Q0,Q1_1,Q1_2/Start,Name,Rate it - Up,Rate it - Jaws/"{""a""}","{""b""}",,/'
        "2026-03-01,Ana,5,3/2026-03-01,Ben,4,/2026-03-02,Cy,2,1",
        GRID,
    ),
    (
        "Email,Name,Which movie?,How would you rate it?,Times/"
        "a@x,A,Up,5,1/a@x,A,Jaws,3,1/b@x,B,Up,4,2",
        "A:Up:5 A:Jaws:3 B:Up:4",
    ),
    ("Name,Dune [1984],Dune [2021],Up/Ana,2,5,3", "Ana:Dune [1984]:2 Ana:Dune [2021]:5 Ana:Up:3"),
    ("user1,item1,5/user2,item1,3", "user1:item1:5 user2:item1:3"),
    ("user,item,rating/Ana,Up,5", "Ana:Up:5"),
    ("Name,Up/Ana,5", "Ana:Up:5"),
    ("Name,Up,Jaws/Ana,5,3", "Ana:Up:5 Ana:Jaws:3"),
    ("Ana,4,3/Ben,4,2", "Ana:column 2:4 Ana:column 3:3 Ben:column 2:4 Ben:column 3:2"),
    (
        ",Up,Jaws,Her/Ana,4,2,5/Ben,4,4,5",
        "Ana:Up:4 Ana:Jaws:2 Ana:Her:5 Ben:Up:4 Ben:Jaws:4 Ben:Her:5",
    ),
    (
        "Cy,1,5/Ana,1,4/Di,1,1/Ana,2,4/Ben,1,4/Di,2,5",
        "Cy:1:5 Ana:1:4 Di:1:1 Ana:2:4 Ben:1:4 Di:2:5",
    ),
]
OVERRIDES = [
    ("Up,Jaws/5,3/40,80/4,/2,1", {"ignore": ["row 3"]}, NUMBERED),
    ("order_id,visitorid,sku,amount/1,7,10,9.5/2,7,20,3", {"implicit": True}, "7:10:1 7:20:1"),
    ("user,item,rating/7,10,5/7,20,3/6,10,1/8,10,4/9,10,2/9,20,1", {"ignore": ["6"]}, LIST),
    ("Name,Up,Jaws/Ana,top,ok/Ben,4,/Cy,2,1", {"words": {"Top": 5, "OK": 3}}, GRID),
    ("user,item,plays/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1", {"implicit": True}, LIST),
    ("user_id,sku,price/7,10,5/7,20,3/8,10,5", {"implicit": True}, "7:10:1 7:20:1 8:10:1"),
    ("7,10/7,20/8,10", {"implicit": True}, "7:10:1 7:20:1 8:10:1"),
    ("7 10 1700000000/7 20 1700000001/8 10 1700000002", {"implicit": True}, "7:10:1 7:20:1 8:10:1"),
    ("Name,Up,Jaws/Ana,5,3/Critics,1,1/Ben,4,/Cy,2,1", {"ignore": ["Critics"]}, GRID),
    ("a,b,c/5,10,7/3,20,7/4,10,8/2,10,9/1,20,9", {"user": "c", "item": "2", "rating": "A"}, LIST),
    ("Name,Age,Jaws/Ana,5,3/Ben,4,/Cy,2,1", {"keep": ["Age"]}, GRID.replace("Up", "Age")),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Mean,2,1", {"keep": ["Mean"]}, GRID.replace("Cy", "Mean")),
    ("Movie,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", {"items_in_rows": False}, GRID),
    (
        "Name,Up,X,Jaws/Ana,5,1,3/Ben,4,2,skip/Cy,2,3,1",
        {"ignore": ["x"], "missing": ["Skip"]},
        GRID,
    ),
]
STOPS = [
    ("/".join(f"{n // 3},T{n // 3},{n % 3},P{n % 3},{n % 5 or ''}" for n in range(12)), "--user"),
    ("Up,Jaws/5,3/40,80/2,1/3,3", "--ignore 'row 3'"),
    ("/".join(f"{900 + n // 3},{50 + n % 4},{n % 2},{n % 5},3" for n in range(12)), "--user 1"),
    ("Name,Up,Old/Ana,5,3/Ben,4,/Cy,2,1", "--keep Old"),
    ("Name,Gender,Up,Jaws/Ana,1,5,3/Ben,2,4,/Cy,1,2,1", "--ignore Gender"),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Mean,2,5", "--keep Mean"),
    ("Name,Rate [Up],Rate [Jaws],How often?/Ana,5,3,1/Ben,4,,2/Cy,2,1,5", "--ignore 'How often?'"),
    ("Name,Up,Jaws,Kino/Ana,5,3,1/Ben,4,2,0/Cy,2,1,1/Di,3,3,0", "--ignore Kino"),
    ("Name,Up,Jaws/Ana,5,3/Ben,40,80/Cy,2,1/Di,3,3", "line 3, 'Ben'"),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,2/Cy,2,1/Gewicht,0.312,0.688", "--ignore Gewicht"),
    ("Name,Genre,Ana,Ben/Up,Family,5,4/Jaws,Horror,3,", "--items-in-rows"),
    ("Werk,Wahl,Ana,Ben/Emma,Ben,5,4/Ulysses,Ana,3,", "--items-in-rows"),
    ("Titel,Note/Up,4/Jaws,3/Heat,5/Her,2", "--user"),
    ("7,10/7,20/8,10/9,10", "--implicit"),
    ("user,item,plays/7,10,5/7,20,3/8,10,4", "--implicit"),
    ("a,b,c/Ana,Up,gut/Ana,Jaws,mies/Ben,Up,gut/Ben,Jaws,okay", "--word mies=N"),
    (
        "user,item,rating/"
        + "/".join(f"{u},{i},{(u + i) % 3 + 1}" for u in range(4) for i in range(3)),
        "1 is probably best",
    ),
    ("Autor,title,rating/" + "/".join(f"A{n % 3},T{n % 3},{n % 5}" for n in range(9)), "--user"),
    (
        "user,item,rating/7,10,5/7,20,3/8,10,4/8,20,2/Average,10,4.5/Average,20,2.5",
        "--ignore Average",
    ),
    ("user,item,rating/7,10,5/7,20,3/8,10,4/8,20,2/Schnitt,alle,3.5", "--ignore Schnitt"),
    ("user,item,rating/7,10,5/7,20,3/8,10,4/8,20,2/Gesamt,,14", "--ignore Gesamt"),
    ("Name,Up,Jaws/Ana,5,4/Ben,4,2/Cy,2,44/Di,1,55", "Jaws"),
    ("Person,Restaurant,Food,Service/Ana,A,5,3/Ana,B,3,2/Ben,A,4,4/Ben,C,2,1", "--rating"),
    ("user,rating/Ana,5/Ben,3", "--item"),
    ("userId,movieId/1,10/1,20/2,10", "--rating"),
    ("user,item,score,stars/a,x,1,2/a,y,2,3", "--rating"),
    ("A,B,C/5,3,4/5,4,2/4,3,1/4,4,4", "--layout"),
    ("4,5,4/2,5,1/4,2,3/2,1,5", "--layout"),
    ("Name,Up,Jaws/Ana,good,bad/Ben,fine,good", "good"),
    ("Name,Up,,Jaws/Ana,5,1,3/Ben,4,5,2", "--ignore 3"),
    ("Name,Seen,Up,Jaws/Ana,7,5,3/Ben,12,4,2/Cy,8,1,1", "Seen"),
    ('Name,Up/"Ana,5/Ben,4', "line 2"),
    ("", "no ratings"),
]


@pytest.mark.parametrize(("text", "options", "ratings"), [(t, {}, r) for t, r in READS] + OVERRIDES)
def test_reads(tmp_path, text, options, ratings):
    assert ratings_in(tmp_path, saved(tmp_path, text), **options) == expected(ratings)


@pytest.mark.parametrize(("text", "named"), STOPS, ids=lambda value: value[:30])
def test_stops(tmp_path, text, named):
    assert named in question(tmp_path, saved(tmp_path, text))


def test_cells():
    numbers = {"3,5": 3.5, "5.0": 5, "5 - Superb": 5, "4 (good)": 4, "4 stars": 4, "−1": -1}
    numbers |= {"1 - Would not watch again": 1, "0": 0, ".5": 0.5, "2. Poor": 2}
    gaps = {"", "?", "NA", "n/a", "#N/A", "-", "NaN", "Not seen", "0 - Haven't seen it"}
    texts = {"4o", "4 or 5", "3-4", "4/5", "1,250", "inf", "1e999", "Not worth watching", "four"}
    numbers |= {"3-OK": 3, "3 - Decent": 3, "5-Marvellous": 5}
    texts |= {"5-Apr", "04. Mai", "7-Oct", "04.kvě"}
    meanings = read_cells({*numbers, *gaps, *texts}, Options())
    assert (meanings.numbers, meanings.gaps) == (numbers, gaps)


@pytest.mark.parametrize(
    "text", ["movieId,title,genres/01,Up,a|b", "01::Up::a|b", "Title;Year;Movie ID/Up;2009;01"]
)
def test_titles(tmp_path, text):
    entry = entry_of(tmp_path, saved(tmp_path, READS[0][0]), titles=saved(tmp_path, text, "t"))
    assert Path(entry["titles_file"]).read_text().split() == ["item,title", "01,Up"]


@pytest.mark.parametrize(
    "text", ["Up/Top Gun/Jaws/Me, Myself", 'id,stock/Up,1/Top Gun,2/Jaws,3/"Me, Myself",4']
)
def test_eligible(tmp_path, text):
    entry = entry_of(tmp_path, saved(tmp_path, READS[0][0]), eligible=saved(tmp_path, text, "e"))
    lines = Path(entry["eligible_file"]).read_text().splitlines()
    assert lines[-4:] == ["Up", "Top Gun", "Jaws", '"Me, Myself"']


@pytest.mark.parametrize(
    ("train", "test", "ratings"),
    [
        ("rating,item,user/5,10,7/3,20,7", "4,20,8", "8:20:4"),
        ("user,item,rating/7,10,5/7,20,3", "item,user,rating/20,8,4", "8:20:4"),
        ("Movie,Ana,Ben/Up,5,/Jaws,3,1", "Movie,Ana,Ben/Up,,4/Jaws,,", "Ben:Up:4"),
        ("Movie,Ana,Ben/Up,5,/Jaws,3,1", ",Ben/Up,4", "Ben:Up:4"),
    ],
)
def test_a_test_table_is_read_like_the_ratings(tmp_path, train, test, ratings):
    entry = entry_of(tmp_path, saved(tmp_path, train), saved(tmp_path, test, "test"))
    assert handed(entry["test_options"] | {"file": entry["test_file"]}) == expected(ratings)


@pytest.mark.parametrize("text", ["user,item/8,20", "8,20/9,30", "user,item,rating/8,20,/9,10,?"])
def test_pairs_with_no_ratings_are_to_be_predicted(tmp_path, text):
    train = saved(tmp_path, "user,item,rating/7,10,5/7,20,3")
    assert "prediction_grid" in question(tmp_path, train, test=saved(tmp_path, text, "test"))
