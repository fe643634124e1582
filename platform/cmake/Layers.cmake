add_library(ww_options INTERFACE)
target_include_directories(ww_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ww_options INTERFACE WAVEWARD_VERSION="${PROJECT_VERSION}")
target_compile_options(ww_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    # Aggregates leave trailing members to their defaults all the time.
    -Wno-missing-field-initializers
    # g++ 12 raises these falsely inside std::string and std::vector.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overread -Wno-maybe-uninitialized>
    # A root is then one instruction, and the bot's sums come out the same on every processor.
    -fno-math-errno -ffp-contract=off
    $<$<BOOL:${WAVEWARD_WERROR}>:-Werror>)

# A static library of every source file in a folder.
function(waveward_layer name folder)
    cmake_parse_arguments(LAYER "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "/platform/desktop/")
    else()
        list(FILTER sources EXCLUDE REGEX "/platform/web/")
    endif()
list(TRANSFORM LAYER_USES PREPEND ww_)
    add_library(ww_${name} STATIC ${sources})
    target_link_libraries(ww_${name} PUBLIC ww_options ${LAYER_USES} ${LAYER_LIBRARIES})
    set_target_properties(ww_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
endfunction()
