dicepick(1)

# NAME

dicepick - which dice to take, exactly

# SYNOPSIS

*dicepick* _command_ [_options_] [_arguments_]

# DESCRIPTION

Two sides roll their dice, and the larger sum wins. *dicepick* searches over the
choices of dice, counts wins, draws and losses exactly, and says whether its
answer is proved. Dice are numbered from 1 in input order.

A _pool_ is a file, *-* or nothing for standard input, or dice typed as
arguments. It may be an array pasted from code, JSON, a die a line, dice
notation, or a CSV, TSV or Markdown table.

A _hand_ is dice and numbers that are added up, such as *2d6+1* or
*'d[1,2,2]+red'*. Quote anything that has brackets, braces, a star, *!*, *<*
or *>*.

In a pool or a hand, a roll may keep or drop dice (*4d6kh3*, *2d20kl1*, *4d6dl1*,
*4d6dh1*), reroll once or until it stops matching (*'2d6ro<=2'*, *d6rr1*), explode
(*'d6!'*, *'3d6!!kh2'*) or count the dice that match (*'6d10>=8'*).
*'max(d8!, d6!)'* and *min* take the highest or lowest of several hands.

# COMMANDS

*pick* [_pool_]
	Which dice should I take?

*versus* _hand_ _hand_
	How do these two hands compare?

*odds* _hand_...
	How likely is each sum of these hands?

*balance* [_pool_]
	Which split into teams is fairest?

*draft* [_pool_]
	Taking turns, what is perfect play, and is going first better? Takes up to
	64 dice.

*matrix* [_pool_]
	Which die beats which, and where are the cycles? Takes up to 500 dice.

*show* [_pool_]
	How was the input read?

*explain* [_pool_]
	How does each method get there, and at what cost?

*gen*
	Writes seeded test cases, one a line.

*check* _file_
	Tests a solution to the contest problem (Programmers 258709) in C, C++, Java,
	Python, JavaScript, Kotlin, Go or C#. It runs that code with your rights.

# OPTIONS

An option that a command does not have is an error. *dicepick* _command_
*--help* lists those that it has.

; packaging/man-page puts the options here.

# EXIT STATUS

*0*
	Answered and proved, or accepted.

*1*
	The checked solution failed.

*2*
	Bad input or usage, or past a limit.

*3*
	Stopped before the proof.

*4*
	The system failed.

# ENVIRONMENT

*LC_ALL*, *LC_MESSAGES*, *LANG*, *LANGUAGE*
	Choose English or Korean.

*NO_COLOR*
	Turns colour off.

*TMPDIR*
	Where *check* builds a solution.

# EXAMPLES

The best two of four dice:

```
dicepick pick '[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]'
```

Five players, within a budget, who most often pass 20 points:

```
dicepick pick squad.csv --faces 'Week*' --cost Price --budget 34 --take 5 --against 20
```

Two hands compared, and two fair teams from a sheet of past scores:

```
dicepick versus 2d6+1 d12
dicepick odds 4d6dl1 3d6
dicepick balance scores.csv
```

# SEE ALSO

The manual and the example pools are installed in _share/doc/dicepick_.
