# CMake is the build; these targets only call it.
.PHONY: all clean

all:
	cmake -S . -B build
	cmake --build build --parallel 2

clean:
	rm -rf build
