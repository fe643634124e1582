find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(PYTHON python3 REQUIRED)

# What the long runs of tests/stress/ share with their short forms among the tests.
add_library(ww_stress STATIC stress/readers.cpp stress/random_match.cpp stress/stressed_game.cpp support/random_command.cpp)
target_link_libraries(ww_stress PUBLIC ww_platform)
target_compile_definitions(ww_stress PUBLIC WAVEWARD_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_executable(waveward_soak EXCLUDE_FROM_ALL stress/programs/soak.cpp)
target_link_libraries(waveward_soak PRIVATE ww_stress)
add_executable(waveward_fuzz EXCLUDE_FROM_ALL stress/programs/fuzz.cpp)
target_link_libraries(waveward_fuzz PRIVATE ww_stress -fsanitize=fuzzer)

add_executable(waveward_bare EXCLUDE_FROM_ALL bench/bare_window.cpp)
target_link_libraries(waveward_bare PRIVATE ww_options imgui)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(waveward_tests ${sources} support/arenas.cpp support/fixtures.cpp support/main.cpp)
target_link_libraries(waveward_tests PRIVATE ww_stress Catch2::Catch2 rapidcheck)
set_target_properties(waveward_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

foreach(layer engine content map sim bot run workshop script pack view ui platform stress)
    add_test(NAME ${layer} COMMAND waveward_tests "[${layer}]" --warn NoAssertions)
    # One seed, so that a run can be repeated. Set RC_PARAMS when running the program by hand to try others.
    set_tests_properties(${layer} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py ui/test_*.py)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    cmake_path(GET script PARENT_PATH folder)
    add_test(NAME ${name} COMMAND ${PYTHON} -B -m unittest ${name} WORKING_DIRECTORY ${folder})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "WAVEWARD_PROGRAM=$<TARGET_FILE:waveward>" TIMEOUT 900)
endforeach()
