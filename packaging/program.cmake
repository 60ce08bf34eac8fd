# Installs the game, as plain files, as a .deb or as a macOS application.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

if(APPLE AND TETRIS_APP_BUNDLE)
  set_target_properties(tetris PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION} INSTALL_RPATH_USE_LINK_PATH ON)
  # In a bundle, SDL gives this folder as the program's own.
  set(resources $<TARGET_BUNDLE_CONTENT_DIR:tetris>/Resources)
  add_custom_target(bundle ALL DEPENDS tetris VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/config ${resources}/config
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_BINARY_DIR}/locale ${resources}/locale
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/packaging/macos/tetris.icns ${PROJECT_SOURCE_DIR}/LICENSE ${resources})
  install(TARGETS tetris BUNDLE DESTINATION .)
  return()
endif()

# Fixed places, because the program finds its samples at ../share from its own folder.
install(TARGETS tetris DESTINATION bin)
install(DIRECTORY config DESTINATION share/tetris)
install(DIRECTORY ${PROJECT_BINARY_DIR}/locale DESTINATION share)
install(FILES assets/tetris.desktop DESTINATION share/applications)
install(FILES assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME tetris.svg)
install(FILES assets/tetris.6 DESTINATION share/man/man6)
install(FILES README.md LICENSE DESTINATION share/doc/tetris)
install(DIRECTORY docs DESTINATION share/doc/tetris)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};tetris;program;/")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
set(CPACK_PACKAGE_CONTACT "The tetris project contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-play, fonts-dejavu-core, fonts-unifont, libvips42 | libvips42t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "ffmpeg, fonts-noto-cjk, fonts-noto-color-emoji, fonts-wqy-microhei, libdecor-0-plugin-1-cairo, python3, wl-clipboard, xclip")
include(CPack)
