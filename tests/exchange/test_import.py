import csv
import datetime
import io
import zipfile

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, TableCell, TableRow
from odf.table import Table as OdsTable
from odf.text import P

from gm_console.exchange.importing.source_file import overrides_command
from gm_console.model.refusal import Refusal
from tests.exchange.files import DATA, SAMPLES, imported, refusal
from tests.table import Table, run_cli

PARTY = (SAMPLES / "party.csv").read_text("utf-8")
ROWS = [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(PARTY))]
EXPECTED = [("Niccolò", 19, 27, 3, 4200), ("Fosca", 12, 12, 5, 1300)]
MONSTERS = (SAMPLES / "monsters.txt").read_text("utf-8")


def party(path):
    return [(c["name"], c["hp"], c["max_hp"], c["ac"], c["xp"]) for c in imported(path)[0].view["creatures"]]


def xlsx(rows, change=lambda sheet: None, **far_cells):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Loot so far"])
    sheet = book.create_sheet("Party")
    for row in rows:
        sheet.append(row)
    for place, value in far_cells.items():
        sheet[place] = value
    change(sheet)
    book.save(out)
    return out.getvalue()


def ods(rows, repeated=1):
    """With the million empty rows that LibreOffice writes under a formatted sheet."""
    book, sheet, out = OpenDocumentSpreadsheet(), OdsTable(name="Party"), io.BytesIO()
    for values in rows:
        sheet.addElement(row := TableRow(numberrowsrepeated=repeated))
        for value in values:
            if callable(value):
                row.addElement(value())
                continue
            typed = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            row.addElement(cell := TableCell(**typed))
            cell.addElement(P(text=str(value)))
        row.addElement(TableCell(numbercolumnsrepeated=1000))
    sheet.addElement(row := TableRow(numberrowsrepeated=1_000_000))
    row.addElement(TableCell(numbercolumnsrepeated=1024))
    book.spreadsheet.addElement(sheet)
    book.write(out)
    return out.getvalue()


@pytest.mark.parametrize("name", ["party.csv", "compagnia-excel.csv"])
def test_the_samples(name):
    assert party(SAMPLES / name) == EXPECTED


FORMS = {
    "utf-16 tabs": PARTY.replace(",", "\t").encode("utf-16"),
    "bom": PARTY.encode("utf-8-sig"),
    "old mac": PARTY.replace("\n", "\r"),
    "sep line": "sep=;\n" + PARTY.replace(",", ";"),
    "padded": PARTY.replace(",", " , "),
    "decomposed": PARTY.replace("ò", "o\u0300"),
    "formats": PARTY.replace("4200,15", '"4,200",15 (+1)').replace(",19,", ",19.00,"),
    "title, sums, footnote": f'"Name, rank"\n\n{PARTY}Total,,,5500\n\nAs of Tuesday\n',
    "header again": PARTY.replace("Fosca", PARTY.splitlines()[0] + "\nFosca"),
    "reversed": "\n".join(",".join(map(str, row[::-1])) for row in ROWS).replace("max_hp", "HP (max)"),
    "xlsx": xlsx([["The company"], [], *([None, *row] for row in ROWS)]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_as_spreadsheets_save_it(saved, form):
    assert party(saved(FORMS[form])) == EXPECTED


def test_the_report_and_the_one_step(saved):
    table, report = imported(saved("Nome;Classe;Motto;Inventario\nAda;maga;Mai!;3 torce, dente di drago\nAltri\n"))
    assert report == [
        "Found 1 character: Ada.",
        "Columns ignored: Motto.",
        "Rows left out, as headings, remarks or sums: 3.",
        "Scores will be rolled for: Ada.",
        "Hit points will follow from the hit dice for: Ada.",
        "Not known gear, and so not counted in the load: dente di drago.",
    ]
    assert [(i.name, i.count) for i in table.state.creatures[0].pack.items] == [("torch", 3), ("dente di drago", 1)]
    table.do("undo")
    assert table.state == Table().state


def test_a_paper_armour_class_is_kept_and_told(saved):
    table, report = imported(saved("name,class,str,dex,con,int,wis,cha,hp,armour,ac\nAda,elf,9,9,9,9,9,9,5,chain,3"))
    assert table["Ada"]["ac"] == 3
    assert "Ada: gear and DEX give AC 5, so 3 is kept with a bonus of +2." in report


def test_des_and_pf_on_a_dispari_sheet(saved):
    table, _ = imported(saved("Nome;COR;DES;EGO;MEN;PF;PP;Magia\nLia;2;3;4;5;1;2/9;strega:4"))
    typed = Table("pc Lia dispari=2/3/4/5 magic=strega:4", "damage lia 1", "damage lia 2 pp", "dispari lia pp_max=9")
    assert table.state == typed.state


def test_two_columns_headed_des(saved):
    table, _ = imported(saved("Nome;Classe;FOR;DES;COS;INT;SAG;CAR;COR;DES;EGO\nLia;maga;9;16;9;9;9;9;2;3;4"))
    assert (table["Lia"]["dex"], table.state.creatures[0].characteristic("des")) == (16, 3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("thief", "thif", "Row 3, column B (class): “thif” is not known"),
        (",16,", ",61,", "Row 3, column F (dex): The limit is 3 to 19"),
        (",16,", ",,", "Row 3, column F (dex): Give all six scores"),
        ("4200", "4.2", "Row 2, column D (xp): “4.2” is not a whole number"),
        ("4200", "4,200", "Row 2 has more cells than the header"),
        ("19,27", "28,27", "Row 2, column K (hp): 28 hit points are over"),
        ("19,27", "19/25,27", "Row 2, column K (hp): Its maximum is 25"),
        ("12,12", "12-dic,12", "Row 3, column K (hp): The spreadsheet made the date"),
        ("thief,2", "halfling,20", "Row 3, column C (level): The class halfling stops"),
        ("Fosca", "niccolo", "Row 3, column A (name): There is already"),
        ("Fosca", "", "Row 3, column A (name): It cannot be empty"),
        ("Fosca", "Fo\x1bsca", "Row 3, column A (name): The text holds a control character"),
        ("Fosca", '"Fosca', "Row 3 has a double quote"),
        ("max_hp", "PF", "Columns K and L are both “HP”"),
        ("name,", "who,", "no header row"),
    ],
)
def test_a_fault_is_named(saved, old, new, cause):
    assert cause in refusal(saved(PARTY.replace(old, new)))


def test_a_date_in_a_workbook_is_named(saved):
    assert "Row 3, column K (hp): The spreadsheet made" in refusal(saved(xlsx(ROWS, K3=datetime.date(2020, 12, 12))))


def test_a_failed_formula_is_no_empty_cell(saved):
    assert "Row 3, column D (xp): “#DIV/0!”" in refusal(saved(xlsx(ROWS, D3="#DIV/0!")))


@pytest.mark.parametrize("number", [12.125, 312.625])
def test_a_fraction_in_a_workbook_is_no_thousands(saved, number):
    assert f"Row 3, column D (xp): “{number}0” is not a whole number" in refusal(saved(xlsx(ROWS, D3=number)))


def test_a_hidden_sheet_is_not_read(saved):
    def hide_a_template(sheet):
        template = sheet.parent.create_sheet("Template", 0)
        template.append([*ROWS[0], "gold"])
        template.append(["Example", "thief"])
        template.sheet_state = "hidden"

    assert party(saved(xlsx(ROWS, hide_a_template))) == EXPECTED


def test_a_merged_cell_holds_for_each_row(saved):
    def spanning():
        return TableCell(valuetype="float", value=3, numberrowsspanned=2)

    in_ods = ods([["name", "class", "level"], ["Ada", "thief", spanning], ["Bo", "elf", CoveredTableCell]])
    for book in (xlsx(ROWS, lambda sheet: sheet.merge_cells("C2:C3")), in_ods):
        assert [creature["level"] for creature in imported(saved(book))[0].view["creatures"]] == [3, 3]


def test_a_merged_title_stays_a_title(saved):
    assert party(saved(xlsx([["Name"], *ROWS], lambda sheet: sheet.merge_cells("A1:N1")))) == EXPECTED


def test_a_formula_with_no_result_is_named(saved):
    in_ods = ods([["name", "class", "level"], ["Ada", "thief", 1], ["Bo", "elf", lambda: TableCell(formula="of:=1+1")]])
    for book in (xlsx(ROWS, C3="=1+1"), in_ods):
        assert "Row 3, column C (level): Its formula was saved with no result" in refusal(saved(book))


def test_a_formula_s_error_is_no_name(saved):
    assert "column A (name): “#REF!” is a formula's error" in refusal(saved(xlsx(ROWS, A3="#REF!")))


@pytest.mark.parametrize("style", ["[h]:mm:ss", "yyyy-mm-dd", "h:mm"])
@pytest.mark.parametrize("number", [1e15, -1e15, 1e300])
def test_a_time_out_of_range_is_refused(saved, style, number):
    book = xlsx(ROWS, lambda sheet: setattr(sheet["D3"], "number_format", style), D3=number)
    assert "Row 3, column D (xp)" in refusal(saved(book))


@pytest.mark.parametrize("name", ["Niccolò", "Irène", "Sì", "Belzebù", "Maestà", "René", "D’Arco", "Müller"])
def test_a_csv_from_excel_reads_right_on_windows_and_its_accents_are_shown_as_a_guess_on_a_mac(saved, name):
    assert party(saved(PARTY.replace("Niccolò", name).encode("cp1252")))[0][0] == name
    table, report = imported(saved(PARTY.replace("Niccolò", name).encode("mac_roman")))
    assert f"If “{table.state.creatures[0].name}” is misspelt" in report[-1]


@pytest.mark.parametrize("name", ["Niccolò", "Mosè", "Belzebù"])
def test_an_italian_csv_from_excel_for_mac_keeps_its_accents(saved, name):
    text = (DATA / "compagnia.csv").read_text("utf-8-sig").replace("Ysolde", name)
    assert imported(saved(text.encode("mac_roman")))[0][name]["hp"] == 21


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_accents_of_unicode_are_no_guess(saved, encoding):
    assert not any("misspelt" in line for line in imported(saved(PARTY.encode(encoding)))[1])


def test_an_ascending_armour_class_is_turned_round(saved):
    table, report = imported(saved("name,class,str,dex,con,int,wis,cha,hp,armour,ac\nAda,elf,9,9,9,9,9,9,5,chain,14"))
    assert table["Ada"]["ac"] == 5 and "Ada: AC 14 was taken as ascending, so it is 5" in report


def with_part(book, name, content):
    out = io.BytesIO(book)
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: PARTY.splitlines()[0], "no character under the header"),
        (lambda: b"x" * 5_000_001, "5 MB"),
        (lambda: "name,gold\n" + "a,1\n" * 5001, "5000 rows"),
        (lambda: "Imp: HD 1\n" * 5001, "5000 monsters"),
        (lambda: "\n" * 100_001 + "Imp: HD 1", "100000 lines"),
        (lambda: "# 1. Hall\n" * 5001, "5000 rooms"),
        (lambda: b"%PDF-1.7\n", "PDF"),
        (lambda: xlsx(ROWS, XFD1048576=1), "5000 rows"),
        (lambda: xlsx(ROWS, XFD2=1), "256 columns"),
        (lambda: ods(ROWS, repeated=10**9), "5000 rows"),
        (lambda: with_part(xlsx(ROWS), "big.xml", b" " * 26_000_000), "unpacks"),
        (lambda: xlsx(ROWS)[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old or password-protected"),
    ],
)
def test_files_that_are_refused_whole(saved, make, cause):
    assert cause in refusal(saved(make()))


@pytest.mark.parametrize(
    "text",
    [
        MONSTERS.replace("\n", "\r\n"),
        MONSTERS.replace("\n\n", "\n"),
        MONSTERS.replace("\n", "\n\n"),
        f"Beasts of the fen\n{MONSTERS}",
        f"# Beasts of the fen\n\nAll of them bite.\n\n{MONSTERS}\nThe end\n",
    ],
    ids=["crlf", "no gaps", "double spaced", "title", "prose"],
)
def test_monster_lists_however_spaced(saved, text):
    bestiary = imported(SAMPLES / "monsters.txt")[0].state.bestiary
    table, _ = imported(saved(text, "list.txt"))
    assert len(bestiary) == 8 and table.state.bestiary == bestiary and not table.state.creatures


def test_the_monsters_report(saved):
    _, report = imported(saved("Fen\n\nImp: HD 2\n\nOrc: AC 6, HD 1, D 1-6"), Table("monster Orc hd=3"))
    assert report == [
        "3 lines of text: 2 in monsters, 1 left as prose and not imported.",
        "Found 2 monsters: Imp, Orc.",
        "These take the place of a monster of the same name: Orc.",
        "Imp: could not read AC (→ 9), damage (→ 1d6)",
    ]


def test_the_examples_in_data():
    table, report = imported(DATA / "party.csv")
    assert report == ["Found 4 characters: Ysolde, Tebaldo, Suor Agnese, Ombretta."]
    assert (table["Ysolde"]["hp"], table["Ysolde"]["ac"]) == (21, 4)
    table, report = imported(DATA / "monsters.txt", table)
    assert len(report) == 1 and [str(monster.appearing or 1) for monster in table.state.bestiary] == list("411131")


def test_the_command_line(tmp_path, saved):
    run_cli("new", file := tmp_path / "c.json")
    before = file.read_bytes()
    assert "Niccolò joins" in run_cli("import", file, SAMPLES / "party.csv", "--dry-run").stdout
    refused = run_cli("import", file, saved(PARTY.replace("thief", "thif")))
    assert (refused.returncode, file.read_bytes()) == (1, before) and "Row 3, column B" in refused.stderr
    assert run_cli("import", file, SAMPLES / "party.csv").returncode == 0
    assert run_cli("export", file, "party", "-o", out := tmp_path / "out.csv").returncode == 0
    assert party(out) == EXPECTED
    assert "Fosca joins" in run_cli("export", file, "journal", "--format", "md", "--day", "1").stdout


def test_an_empty_file_of_overrides_drops_none(saved):
    with pytest.raises(Refusal, match="is empty"):
        overrides_command(saved("\n", "rules.toml"))


@pytest.mark.parametrize("hp", ["19 su 27", "19 of 27", "19 (27)"])
def test_cells_that_hold_two_things(saved, hp):
    text = "Nome;Classe;Razza;FOR;DES;COS;INT;SAG;CAR;PF;Armatura\n"
    text += f"Ada;Guerriero 3;Mezz’elfo;9;9;9;9;9;9;{hp};Maglia + scudo"
    ada = imported(saved(text.encode()))[0]["Ada"]
    assert [ada[key] for key in ("level", "race", "hp", "max_hp", "ac")] == [3, "half-elf", 19, 27, 4]


def test_a_level_in_the_class_cell_is_blamed_on_that_cell(saved):
    assert "column B" in refusal(saved(b"name,class,hp\nAda,halfling 20,5"))


def test_an_imported_band_comes_whole_unless_counted():
    table = imported(SAMPLES / "monsters.txt")[0]
    table.do('foe "Ash Hounds"', 'foe "Ash Hounds" count=1', 'foe "Ratto di palude"')
    assert [creature["hp"] for creature in table.view["creatures"]] == [11, 9, 4, 11, 3]


def test_the_italian_example_in_data():
    table = imported(DATA / "compagnia.csv")[0]
    assert (table["Ysolde"]["hp"], table["Ysolde"]["xp"], table["Ombretta"]["men"]) == (21, 5100, 5)
    assert {"name": "arrows", "count": 20} in table["Tebaldo"]["items"]


@pytest.mark.parametrize("odd", ["超惑抱悲" * 7, "§¶†‡" * 9, "👨‍💻✅"])
def test_odd_letters_never_make_utf8_pass_for_windows_1252(saved, odd):
    text = (DATA / "compagnia.csv").read_text("utf-8").replace("Ysolde", "Niccolò").replace("bastone", odd)
    table = imported(saved(text.encode()))[0]
    assert (table["Niccolò"]["shield"], table["Ombretta"]["items"][0]["name"]) == (True, odd)


@pytest.mark.parametrize("name", ["Odo’s man", "Dell’orso", "Jean–Luc", "Bo—the bold", "Zoé"])
def test_windows_punctuation_is_no_mac_accent(saved, name):
    assert party(saved(PARTY.replace("Niccolò", name).replace("\n", "\r\n").encode("cp1252")))[0][0] == name


@pytest.mark.parametrize("minus", ["({})", "{}-", "({}.00)"])
def test_negative_numbers_as_accountants_write_them(saved, minus):
    row = f"Ada,elf,9,9,9,9,9,9,{minus.format(2)},5,{minus.format(1)}"
    ada = imported(saved(f"name,class,str,dex,con,int,wis,cha,hp,max_hp,ac\n{row}"))[0].state.creatures[0]
    plain = "name,class,str,dex,con,int,wis,cha,hp,max_hp,ac\nAda,elf,9,9,9,9,9,9,-2,5,-1"
    assert ada.hp == -2 and ada == imported(saved(plain))[0].state.creatures[0]
