# `cmake --build build --target gallery` paints the shipped scripts again from the drawings here.
set(art ${PROJECT_SOURCE_DIR}/config/art)
set(commands "")

file(GLOB drawings CONFIGURE_DEPENDS gallery/*.xpm)
foreach(drawing IN LISTS drawings)
  cmake_path(GET drawing STEM name)
  string(REGEX MATCH "[1-9][0-9]*" number ${name})
  list(APPEND commands COMMAND tetris paint ${drawing} --exact --effort best -o ${art}/art_config_sample${number}.json)
endforeach()

file(GLOB starters CONFIGURE_DEPENDS starters/*.xpm)
foreach(starter IN LISTS starters)
  cmake_path(GET starter STEM name)
  list(APPEND commands COMMAND tetris paint ${starter} --exact -o ${art}/starters/${name}.json)
endforeach()

file(GLOB murals CONFIGURE_DEPENDS murals/*.xpm)
foreach(mural IN LISTS murals)
  cmake_path(GET mural STEM name)
  # An XPM gives its width first.
  file(STRINGS ${mural} size REGEX "^\"[0-9]+ " LIMIT_COUNT 1)
  string(REGEX MATCH "[0-9]+" width "${size}")
  list(APPEND commands COMMAND tetris paint ${mural} --exact --width ${width} -o ${art}/mural-${name}.json)
endforeach()

add_custom_target(gallery ${commands} USES_TERMINAL VERBATIM)

# Each catalogue goes beside the program, as it does in the Windows zip.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS locale/*.po)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM language)
  set(folder ${PROJECT_BINARY_DIR}/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/tetris.mo DEPENDS ${catalogue} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --check --endianness=little -o ${folder}/tetris.mo ${catalogue})
  list(APPEND compiled_catalogues ${folder}/tetris.mo)
endforeach()
add_custom_target(catalogues DEPENDS ${compiled_catalogues})
add_dependencies(tetris catalogues)
