# CPack runs this on the staged files, to make the two changes that Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY_FILE ${share}/doc/tetris/LICENSE ${share}/doc/tetris/copyright)
execute_process(COMMAND gzip -9n ${share}/man/man6/tetris.6 COMMAND_ERROR_IS_FATAL ANY)
