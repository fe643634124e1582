# The program looks for its data in share/ beside itself. In a build that links to the sources, so edits show at once.
set(data_folder ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${data_folder}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${data_folder}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/maps ${data_folder}/maps SYMBOLIC)

foreach(weight Medium Bold)
    find_file(INTER_${weight} Inter-${weight}.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
    file(CREATE_LINK ${INTER_${weight}} ${data_folder}/fonts/Inter-${weight}.otf SYMBOLIC)
endforeach()
