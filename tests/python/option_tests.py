"""Options are arguments: in what is taken, in what is refused, and in what is said."""

import inspect
import pickle
import re

import numpy
from dicepick import DicepickWarning, InputError, balance, draft, gen, pick, show
from dicepick.option_table import OPTIONS
from dicepick.options import KINDS
from dicepick.problems import respell
from pandas import DataFrame
from support import CHECKOUT, FOUR, PackageTest


class Options(PackageTest):
    def test_every_kind_in_the_table_can_be_written(self):
        self.assertEqual({option.kind for option in OPTIONS.values()}, {*KINDS, "pool"})

    def test_an_option_of_another_question_is_refused(self):
        start = "draft() has no option 'without'; it is for pick(), balance()"
        self.refusal(TypeError, start, draft, FOUR, without=[1])
        self.refusal(
            TypeError, "pick() has no option 'tak'; did you mean 'take'", pick, FOUR, tak=1
        )
        self.refusal(TypeError, "pick() has no option 'format'", pick, FOUR, format="csv")

    def test_bad_values(self):
        for kind, start, options in [
            (TypeError, "take: expected an int", {"take": True}),
            (TypeError, "take: expected an int", {"take": 1.5}),
            (TypeError, "low: expected True or False", {"low": 1}),
            (TypeError, "with_[1]: expected a die's name or number", {"with_": [1, 2.0]}),
            (TypeError, "roles['GK']: expected an int", {"roles": {"GK": 1.0}}),
            (InputError, "`take` cannot be '-1'", {"take": -1}),
            (InputError, "`draws` cannot be 'rerol'; did you mean", {"draws": "rerol"}),
            (InputError, "time_limit: the number is NaN", {"time_limit": numpy.nan}),
            (InputError, "with_: there is no die #0", {"with_": [0]}),
            (InputError, "against: something is missing", {"take": 1, "against": "d6+"}),
            (InputError, "give `top` or `all`", {"top": 1, "all": True}),
        ]:
            with self.subTest(options):
                self.refusal(kind, start, pick, FOUR, **options)
        self.refusal(TypeError, "together[0]: expected a list", balance, FOUR, together=[1, 2])
        self.refusal(InputError, "`count` cannot be 0", gen, count=0)

    def test_dice_go_by_number_or_by_any_name(self):
        dice = dict(zip(["2", "Kim, J", 'a;"b\\', "d"], FOUR))
        self.assertEqual(pick(dice, with_=["Kim, J", 'a;"b\\']).pick, [2, 3])
        self.assertEqual(pick(dice, without=["2", 2], with_=[], take=None).pick, [3, 4])
        self.assertEqual(pick(dice, with_=numpy.array([3]), take=numpy.int64(1)).pick, [3])
        self.assertEqual(balance(dice, together=[['a;"b\\', "2"]]).teams, [[1, 3], [2, 4]])

    def test_an_errors_remedy_is_arguments_that_settle_it(self):
        frame = DataFrame({"who": ["a", "b"], "w1": [1, 2], "w2": [3, 4], "total": [4, 6]})
        error = self.refusal(InputError, "pool, column 'total'", show, frame)
        self.assertIn("leave it out with skip='total'", str(error))
        self.assertEqual(show(frame, **error.remedies[0]).dice[0].faces, [1, 3])
        error = pickle.loads(pickle.dumps(self.refusal(ValueError, "3 dice", pick, FOUR[:3])))
        self.assertEqual((error.code, error.remedies), ("odd-pool", [{"take": 1}]))
        self.assertIn("take=1처럼", str(self.refusal(InputError, "주사위", pick, FOUR[:3], lang="ko")))

    def test_a_note_is_a_warning_at_the_callers_line(self):
        with self.assertWarnsRegex(DicepickWarning, "use order='AB'") as caught:
            result = draft(FOUR[:3])
        self.assertEqual((caught.filename, caught.warning.code), (__file__, "uneven-hands"))
        self.assertEqual(draft(FOUR[:3], **result.notes[0].remedies[0]).notes, [])

    def test_users_text_is_not_respelled(self):
        self.refusal(InputError, "with_: no die is called '--take'", pick, FOUR, with_=["--take"])

    def test_no_message_of_the_library_keeps_a_flag(self):
        left = set()
        for name in re.findall(
            r'#include "(.*)"', (CHECKOUT / "catalogue/library.def").read_text()
        ):
            text = (CHECKOUT / "catalogue" / name).read_text(encoding="utf-8")
            for pattern in re.findall(r'^ +"(.*)"[,)]$', text * (name != "verdict.def"), re.M):
                left.update(re.findall(r"--[a-z-]+", respell(re.sub(r"\[--.*?]", "", pattern))))
        self.assertEqual(left, {"--batch"})  # where it speaks of the command

    def test_help_lists_the_options(self):
        parameters = inspect.signature(draft).parameters
        self.assertEqual(("order" in parameters, "take" in parameters), (True, False))
        self.assertIn("budget: The most that the pick may cost; needs `cost`", pick.__doc__)
