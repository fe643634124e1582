# A Windows program has either a console or none, so the command line is a second one.
add_executable(waveward-cli platform/main.cpp)
target_link_libraries(waveward-cli PRIVATE ww_platform)
set_target_properties(waveward PROPERTIES WIN32_EXECUTABLE ON)
foreach(program waveward waveward-cli)
    # SDL's entry point hands over the arguments as UTF-8.
    target_link_libraries(${program} PRIVATE mingw32 SDL2main)
    target_link_options(${program} PRIVATE -static -s -Wl,--stack,8388608)
endforeach()

install(TARGETS waveward waveward-cli DESTINATION .)
install_data(share)
install_licences(licences)
install(DIRECTORY docs DESTINATION .)
set(CPACK_GENERATOR ZIP)
include(CPack)
