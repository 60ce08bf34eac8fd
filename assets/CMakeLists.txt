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
