"""A test file is read by the columns of the training file."""

import pytest

from bayesviz import TableClassifier, read_table
from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.files.like_training import read_test_file
from bayesviz.learn.roles import Roles
from bayesviz.learn.tuning import Tuning

ROWS = "".join(f"{n + 1},{n % 2 * 4 + n / 10},{['red', 'blue'][n % 2]},{['pear', 'plum'][n % 2]}\n" for n in range(8))
FRUIT = f"id,size,colour,label\n{ROWS}"
MESSAGES = "label,text\nspam,win cash now\nham,see you soon\nspam,win a prize\nham,call me later\n"


def evaluated(training, test):
    table = read_table(training.encode())
    roles = Roles.guess(table)
    file = read_test_file(test.encode(), table, roles)
    return Evaluation.of(table, roles, Plan(method="file"), file.table), " ".join(file.notes)


def cases(evaluation):
    return [evaluation.data.case(evaluation.own_rows + 1 + place) for place in range(evaluation.test_rows)]


@pytest.mark.parametrize("training", [FRUIT, ROWS])
@pytest.mark.parametrize(
    ("test", "scored"),
    [
        ("id,size,colour,label\n20,0.5,red,pear\n21,4.5,blue,plum", 2),
        ("Second batch\n\nID;Size;Colour;Label\n20;0,5;red;Pear\n21;4,5;blue;plum", 2),
        ("20,0.5,red,pear\n21,4.5,blue,plum", 2),
        ("20,0.5,red\n21,4.5,blue", 0),
        ("20,0.5,red,\n21,4.5,blue,", 0),
        ("0.5,red,pear\n4.5,blue,plum", 2),
        ("0.5,red\n4.5,blue", 0),
        ("size,colour\n0.5,red\n4.5,blue", 0),
        ("colour,label,size\nred,pear,0.5\nblue,plum,4.5", 2),
        ("id,size,colour,label\n20,0.5,red,?\n21,4.5,blue,?", 0),
        ("id,size,colour,label\n20,0.5,red,fig\n21,4.5,blue,plum", 1),
    ],
)
def test_rows_are_found_with_a_header_or_none(training, test, scored):
    evaluation, _ = evaluated(training, test)
    assert [list(case.values()) for case in cases(evaluation)] == [["0.5", "red"], ["4.5", "blue"]]
    assert evaluation.classifier.by_class(evaluation.classifier.sizes) == {"pear": 4, "plum": 4}
    assert (evaluation.score(Tuning()).correct if evaluation.trials else 0) == scored


@pytest.mark.parametrize(
    ("test", "note"),
    [
        ("size,colour,label\nbig,red,pear\n4.5,blue,plum", "missing: “big”"),
        ("size,colour,label\n1,red,fig\n4.5,blue,plum", "“fig”"),
        ("size,colour,label\n1,red,?\n4.5,blue,plum", "lack of a label: 1 row"),
        ("size,colour\n1,green\n4.5,blue", "has them: “green”"),
        ("colour,label\nred,pear\nblue,plum", "no column “size”"),
        ("size,color,label\n1,red,pear\n4.5,blue,plum", "“color”"),
        ("size,colour,class\n1,red,pear\n4.5,blue,plum", "“class” was taken as “label”"),
    ],
)
def test_a_fault_is_noted_and_the_rows_are_predicted(test, note):
    evaluation, notes = evaluated(FRUIT, test)
    assert note in notes
    assert [evaluation.classifier.given(case).best for case in cases(evaluation)] == [["pear"], ["plum"]]


def test_ids_and_names_are_kept_beside_the_rows():
    evaluation, _ = evaluated(FRUIT, "name,colour,size,id\nAnn,red,0.5,20\n")
    assert evaluation.data.others.loc[9].to_dict() == {"id": "20", "name": "Ann"}


@pytest.mark.parametrize("training", [MESSAGES, MESSAGES.partition("\n")[2]])
@pytest.mark.parametrize(
    "lines",
    [
        ["Hello", "win cash now, or never", "see you at 5, ok"],
        ["Hi, Bob", "Ok, thanks", "Yes, later"],
        ["win cash", "see you", "call me"],
        ["text me later", "call me soon", "win some cash"],
        ["spam is bad", "ham is good", "see you soon"],
        ['"Free" prize; call', "a | b", '"unclosed'],
        ["[1] win", "{cash}"],
        ["Ok", "Ok", "Total"],
        ["10 20", "30 40"],
        ["win"],
        ["Babe ! Where are you ?"],
        ["See you at 5,"],
    ],
)
def test_bare_messages_stay_whole(training, lines):
    assert cases(evaluated(training, "\n".join(lines))[0]) == lines


@pytest.mark.parametrize(
    "test",
    [
        "text\nwin, now\nsee you",
        'Message\n"win, now"\nsee you',
        "spam\twin, now\nham\tsee you",
        "spam,win, now\nham,see you",
        '?,"win, now"\n?,see you',
        'id,text\n7,"win, now"\n8,see you',
        'v1,v2\nspam,"win, now"\nham,see you',
        'id,body\n7,"win, now"\n8,see you',
        "text;label\nwin, now;spam\nsee you;ham",
        '[{"text": "win, now"}, {"text": "see you"}]',
    ],
)
def test_messages_are_found_among_columns(test):
    assert cases(evaluated(MESSAGES, test)[0]) == ["win, now", "see you"]


@pytest.mark.parametrize(
    ("test", "cause"), [("a,b,c,d,e,f,g\n1,2,3,4,5,6,7", "has 7 columns"), ("x,y\nup,7\ndown,8\nup,9", "do not fit")]
)
def test_a_file_of_something_else_is_refused(test, cause):
    with pytest.raises(ValueError, match=cause):
        evaluated(FRUIT, test)


def test_the_library_reads_a_test_file_too():
    table = read_table(FRUIT.encode())
    assert TableClassifier(table, "label").predict(read_table(b"0.5,red\n4.5,blue", like=table)) == ["pear", "plum"]


def test_categories_that_are_the_same_number_match_and_a_new_number_is_noted():
    training = read_table(b"group,label\n01,a\n01,a\n01,b\n02,b\n02,b\n02,a\n")
    test = read_table(b"group,label\n1,a\n2.0,b\n3,a\n", like=training)
    chances = TableClassifier(training, "label", smoothing=0).predict_proba(test)["a"]
    assert chances.tolist() == pytest.approx([2 / 3, 1 / 3, 1 / 2])
    assert test.attrs["notes"] == ["Skipped in “group”, as no row that was learned from has them: “3”."]
