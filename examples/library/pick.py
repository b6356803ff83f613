"""Calls the installed libdicepick through ctypes."""

import json
from contextlib import ExitStack
from ctypes import CDLL, byref, c_char_p, c_size_t, c_void_p
from typing import Any

lib = CDLL("libdicepick.so.1")
lib.dicepick_options_new.restype = c_void_p
lib.dicepick_error_message.restype = c_char_p


def pick(dice: list[list[int]], **settings: object) -> Any:
    """Returns the JSON answer. Settings are the command's options, as in take=1, time_limit=5."""
    options = c_void_p(lib.dicepick_options_new())
    if not options:
        raise MemoryError
    pool, answer, error, text = c_void_p(), c_void_p(), c_void_p(), c_char_p()

    def call(function: Any, *arguments: object) -> None:
        if function(*arguments, byref(error)) != 0:
            raise ValueError(lib.dicepick_error_message(error).decode())

    with ExitStack() as cleanup:
        cleanup.callback(lib.dicepick_options_free, options)
        cleanup.callback(lib.dicepick_pool_free, pool)
        cleanup.callback(lib.dicepick_answer_free, answer)
        cleanup.callback(lib.dicepick_error_free, error)
        cleanup.callback(lib.dicepick_free, text)
        for name, value in [*settings.items(), ("format", "json")]:
            flag = name.replace("_", "-")
            call(lib.dicepick_options_set, options, flag.encode(), str(value).encode())
        source = json.dumps(dice).encode()
        call(lib.dicepick_pool_read, source, c_size_t(len(source)), options, byref(pool))
        call(lib.dicepick_pick, pool, options, byref(answer))
        call(lib.dicepick_answer_render, answer, options, byref(text))
        return json.loads(text.value or b"")


if __name__ == "__main__":
    best = pick([[1, 2, 3, 4, 5, 6], [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]])
    print(f"take {best['pick']} to win {best['wins']} of {best['total']}")
