# Writes FILES into OUTPUT as the table that harnesses.h declares.
set(arrays "")
set(entries "")
foreach(file ${FILES})
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND entries "    {\"${name}\", ${array}, sizeof ${array}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"check/harnesses.h\"\n\n${arrays}\n"
                     "const HarnessFile harness_files[] = {\n${entries}    {NULL, NULL, 0},\n};\n")
