"""Files as the command meets them: their encodings, and those that are no text at all."""

import io
import json
import tempfile
import zipfile
from pathlib import Path
from unittest import main

from support.command import CommandTest, run

FIXTURES = Path(__file__).parent / "fixtures"


class Encodings(CommandTest):
    def dice(self, *arguments, **options):
        shown = self.answer("show", *arguments, **options)["dice"]
        return {die["name"]: die["faces"] for die in shown}

    def test_one_sheet_however_it_was_saved(self):
        fixtures = sorted(FIXTURES.iterdir())
        self.assertGreater(len(fixtures), 5)
        for path in fixtures:
            with self.subTest(path.name):
                self.assertEqual(self.dice(str(path)), {"빨강": [1, 2], "똠방": [3, 4]})

    def test_standard_input_is_decoded_too(self):
        for arguments in [(), ("-",)]:
            self.assertEqual(self.dice(*arguments, stdin="똠: 1 2".encode("cp949")), {"똠": [1, 2]})

    def test_euc_kr_means_cp949(self):
        self.assertIn("똠방", self.dice(str(FIXTURES / "excel-cp949.csv"), "--encoding", "EUC-KR"))

    def notes(self, *arguments, **options):
        return [note["code"] for note in self.answer("show", *arguments, **options)["notes"]]

    def test_western_names_are_read_with_a_note(self):
        names = "Ärger José O’Neil Åsa Ås Größe Conceição AÇÃO Müller Šárka Œil Väänänen “Al” Éé"
        for name in names.split():
            with self.subTest(name):
                sheet = f"red,1,2\n{name} B,3,4\n".encode("cp1252")
                self.assertIn(f"{name} B", self.dice(stdin=sheet))
                self.assertEqual(self.notes(stdin=sheet), ["guessed-encoding"])
        self.assertEqual(self.notes("--encoding", "windows-1252", stdin=sheet), [])

    def test_korean_names_are_not_taken_for_western(self):
        for name in ["A팀", "B조", "김민수", "1반", "철수", "김", "KT위즈", "수달A", "치킨 팀"]:
            with self.subTest(name):
                sheet = f"red,1,2\n{name},3,4\n".encode("cp949")
                self.assertIn(name, self.dice(stdin=sheet))

    def test_everyday_korean_needs_no_note(self):
        self.assertEqual(self.notes(stdin="이름,1차,2차\n수달,1,2\n".encode("cp949")), [])

    def test_other_scripts_are_never_misread_in_silence(self):
        for names, encoding in [
            ("田中 佐藤 鈴木", "shift_jis"),
            ("王伟 李娜 张敏", "gbk"),
            ("Иван Ольга Пётр", "cp1251"),
            ("Łukasz Michał Paweł", "cp1250"),
        ]:
            sheet = "".join(f"{name},1,2\n" for name in names.split()).encode(encoding)
            reply = json.loads(run("show", "--format", "json", stdin=sheet).stdout)
            codes = [remark["code"] for remark in reply.get("notes") or [reply["error"]]]
            self.assertIn(codes, [["guessed-encoding"], ["bad-encoding"]], encoding)

    def test_a_damaged_file_is_refused_at_the_damage(self):
        for encoding in ["utf-8", "cp949"]:
            sheet = "수달,1,2\n왜가리,3,4\n".encode(encoding) + b"x\xff,5,6\n"
            self.assertIn("line 3", self.refusal("show", stdin=sheet)["message"])

    def test_no_byte_is_dropped(self):
        for encoding in ["utf-8", "utf-8//IGNORE", "no-such-encoding"]:
            error = self.refusal("show", "--encoding", encoding, stdin=b"1\xff2")
            self.assertEqual(error["code"], "bad-encoding")

    def test_cut_off_utf16(self):
        error = self.refusal("show", stdin="1 2\n3 45".encode("utf-16")[:-1])
        self.assertEqual(error["code"], "bad-encoding")


class NotText(CommandTest):
    def test_a_workbook_is_to_be_saved_as_csv(self):
        workbook = io.BytesIO()
        with zipfile.ZipFile(workbook, "w") as archive:
            archive.writestr("xl/workbook.xml", "<workbook/>")
        self.assertIn("CSV", self.complaint("show", stdin=workbook.getvalue()))

    def test_other_binary_files(self):
        for content in [b"%PDF-1.7\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", bytes(100)]:
            self.assertEqual(self.refusal("show", stdin=content)["code"], "not-text")

    def test_a_stray_nul_has_its_place(self):
        error = self.refusal("show", stdin=b"red: 1 2\nblue\0: 3 4\n")
        self.assertEqual((error["code"], error["line"], error["column"]), ("not-text", 2, 5))

    def test_a_directory_and_a_missing_file(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(self.refusal("show", folder)["code"], "not-a-file")
            self.assertEqual(self.refusal("show", f"{folder}/d6")["code"], "no-such-file")

    def test_a_file_called_d6_needs_a_path(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "d6").write_text("7 8")
            self.assertEqual(self.answer("show", "./d6", cwd=folder)["dice"][0]["faces"], [7, 8])
            self.assertEqual(self.answer("show", "d6", cwd=folder)["dice"][0]["range"], [1, 6])


if __name__ == "__main__":
    main()
