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

## The game

*--take* _k_
	How many dice to take. The default is half. (pick, balance)

*--against* _hand_
	Play a fixed hand, or a number to exceed, instead of the dice left over.
	Needs *--take*. (pick)

*--dice* _file_
	Named dice for use in a hand. (pick, versus, odds)

*--draws* lose|win|half|reroll
	What a draw is worth. The default is lose. It changes the score and the
	ranking, never the counts. (pick, versus)

*--low*
	The lower sum wins. Faces are still shown as written. (pick, versus, balance,
	draft, matrix)

*--with* _list_, *--without* _list_
	Dice that must, or must not, be taken: numbers or names, with commas
	between. (pick, balance)

*--budget* _amount_
	The most that the pick may cost. Needs *--cost*. (pick)

*--roles* _role_=_n_,_role_=_least_.._most_,...
	How many of each role the pick has. Every role in the pool must be listed.
	Needs *--role*. (pick)

*--group-limit* _n_
	The most that the pick takes from one group. Needs *--group*. (pick)

*--teams* _k_
	How many teams to make. The default is 2. Their sizes differ by one at most.
	(balance)

*--together* _list_;..., *--apart* _list_;...
	The dice of each list share a team, or no two of them do. A list is numbers
	or names with commas between. (balance)

*--score* sum|mean
	Whether teams of unequal size compare sums or averages. (balance)

*--order* alternate|snake|_letters_
	Who takes a die at each turn: AB repeated (the default), ABBA repeated, or
	the letters given. Dice left over are not rolled. (draft)

*--copies* _k_
	How many of its die each side rolls. (matrix)

## The search

*--top* _k_
	Rank the best _k_ picks. (pick, balance)

*--all*
	Rank every pick, up to a million. (pick)

*--distinct*
	Picks that differ only by copies of a die are ranked once. (pick)

*--method* _name_
	auto, the default; brute, bisect, paired, memo or histogram, to learn from;
	or an engine, sweep, bound or adaptive. (pick)

*--tolerance* _gap_
	The gap that is fair enough when a pool is too large to prove. (balance)

*--counts* auto|always|never
	Whether to give exact counts. Under auto, the default, they are left out if
	they would not fit the limits. (pick, versus, odds, balance)

*--batch*
	Read one pool a line, and write one JSON answer a line, in order. (pick)

## Test cases

*--n* _dice_, *--seed* _number_, *--count* _cases_, *--family* _name_
	The size, seed, number and kind of the cases. (gen)

*--answers*
	Write each case with its answer, as *--cases* reads it. (gen)

*--language* c|cpp|java|python|javascript|kotlin|go|csharp
	The default goes by the file's extension. (check)

*--cases* _file_
	Run these cases. (check)

*--command* _program_ [_argument_...]
	Check any program that reads a pool as one line of JSON and prints its pick
	as its last line. It must come last, and is run with no shell. (check)

*--case-time-limit* _seconds_
	The time for each case. The default is 10. (check)

## Reading

Each of these overrides a guess.

*--input* json|lines|csv|tsv|markdown
	The form of the input.

*--encoding* _name_
	Its encoding, such as utf-8, utf-16 or cp949.

*--header* yes|no
	Whether a table's first row is a header.

*--dice-in* rows|columns|records|weights
	How a table holds its dice. A record is one name and one score. Under
	weights, the headings are faces and the cells are their weights.

*--decimal* point|comma
	How to read a cell such as 1,234.

*--skip* _names_
	Rows or columns to leave out, with commas between.

*--explode* _n_
	Roll an exploding die at most _n_ more times, from 0 to 100. The default is
	the deepest that fits, up to 9.

## Columns

For tables, and for JSON records, where a column is a key. A star in a column's
name matches any text.

*--faces* _columns_
	The columns that hold faces, with commas between. Columns that no option
	names are then ignored, and rows that share a name are one die.

*--name* _column_
	The column that names the dice. The default is the first that holds text.

*--min-faces* _n_
	Leave out dice with fewer than _n_ scores.

*--handicap* _column_
	A number to add to each face of its die.

*--cost* _column_, *--role* _column_, *--group* _column_
	What *--budget*, *--roles* and *--group-limit* go by. Of a die's several rows,
	the last counts. (pick, show) With *balance*, *--role* spreads each role
	evenly over the teams.

## Limits

*--threads* _count_
	The default is all cores. A proved answer does not depend on it.

*--time-limit* _seconds_
	After this long the best so far is given, as not proved. Ctrl-C does the
	same. The default is 60, and 0 means no limit.

*--memory-limit* _size_
	Refuse work that needs more. The default is 2G.

## Output

*--format* text|json|csv|markdown
	The default is text. CSV and Markdown are for answers that are tables.

*--lang* en|ko
	The default goes by the locale. JSON keys, error codes and CSV headers never
	change.

*--color* auto|always|never
	Under auto, the default, only a terminal gets colour.

*--width* _columns_
	The width to fit. The default is the terminal's, or 80.

*--bom*
	Mark CSV as UTF-8, for Excel.

*--help*, *--version*
	Show the help or the version.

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
