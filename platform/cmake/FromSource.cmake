# For the web and Windows: the same libraries as in Dependencies.cmake, under the same names, compiled from the Debian
# source packages in WAVEWARD_SOURCES. Those that are only headers are the host's.
enable_language(C)
set(src ${WAVEWARD_SOURCES})
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(unity_build_wanted ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF)

function(library_from_source name)
    cmake_parse_arguments(LIBRARY "" "ALIAS" "FILES;EXCLUDE;INCLUDES;DEFINES;USES" ${ARGN})
    file(GLOB files ${LIBRARY_FILES})
    if(LIBRARY_EXCLUDE)
        list(FILTER files EXCLUDE REGEX ${LIBRARY_EXCLUDE})
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} SYSTEM PUBLIC ${LIBRARY_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${LIBRARY_DEFINES})
    target_compile_options(${name} PRIVATE -w)
    target_link_libraries(${name} PUBLIC ${LIBRARY_USES})
    if(LIBRARY_ALIAS)
        add_library(${LIBRARY_ALIAS} ALIAS ${name})
    endif()
endfunction()

# Linked one by one, since the rest of /usr/include is not for this target.
set(headers ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt tl nlohmann CLI stb xxhash.h)
    file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
add_library(host_headers INTERFACE)
target_include_directories(host_headers SYSTEM INTERFACE ${headers} ${headers}/stb)
target_compile_definitions(host_headers INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL= XXH_INLINE_ALL)
foreach(name fmt::fmt tl::expected nlohmann_json::nlohmann_json CLI11::CLI11 PkgConfig::XXHASH Threads::Threads)
    add_library(${name} ALIAS host_headers)
endforeach()
library_from_source(stb ALIAS PkgConfig::STB FILES ${PROJECT_SOURCE_DIR}/platform/cross/stb.c USES host_headers)

library_from_source(zlib ALIAS ZLIB::ZLIB FILES ${src}/zlib/*.c EXCLUDE "/gz[a-z]+\\.c$" INCLUDES ${src}/zlib)
export(TARGETS zlib FILE zlib-targets.cmake)  # libzip exports itself, which needs this.
set(ZLIB_INCLUDE_DIR ${src}/zlib CACHE PATH "")
set(ZLIB_LIBRARY zlib CACHE STRING "")
foreach(part ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
        ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
    set(${part} OFF)
endforeach()
add_subdirectory(${src}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
add_library(PkgConfig::ZIP ALIAS zip)

library_from_source(utf8proc ALIAS PkgConfig::UTF8PROC FILES ${src}/utf8proc/utf8proc.c INCLUDES ${src}/utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
library_from_source(pugixml ALIAS pugixml::pugixml FILES ${src}/pugixml/src/*.cpp INCLUDES ${src}/pugixml/src)
# Debian's Lua names a folder for C modules, which the game never loads.
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
library_from_source(lua ALIAS PkgConfig::LUA FILES ${src}/lua5.4/src/*.c INCLUDES ${src}/lua5.4/src
    USES host_headers EXCLUDE "/(lua|luac|linit|liolib|loslib|loadlib)\\.c$")
get_target_property(lua_files lua SOURCES)
set_source_files_properties(${lua_files} PROPERTIES LANGUAGE CXX)

if(EMSCRIPTEN)
    # SDL comes with a configuration for the web, which saves minutes of probing.
    set(sdl ${src}/libsdl2/src)
    library_from_source(sdl ALIAS PkgConfig::SDL2 INCLUDES ${src}/libsdl2/include
        FILES ${sdl}/*.c ${sdl}/*/*.c ${sdl}/*/emscripten/*.c ${sdl}/*/dummy/*.c ${sdl}/audio/disk/*.c
            ${sdl}/thread/generic/*.c ${sdl}/timer/unix/*.c ${sdl}/render/software/*.c ${sdl}/render/opengles2/*.c
            ${sdl}/video/yuv2rgb/*.c ${sdl}/loadso/dlopen/*.c
        EXCLUDE "/src/(test|main)/")
else()
    set(SDL_STATIC ON CACHE BOOL "")
    foreach(part SHARED TEST OPENGLES VULKAN RENDER_D3D12 HAPTIC SENSOR HIDAPI)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory(${src}/libsdl2 sdl EXCLUDE_FROM_ALL SYSTEM)
    add_library(PkgConfig::SDL2 ALIAS SDL2-static)
    library_from_source(sdl_net ALIAS PkgConfig::SDL2_NET FILES ${src}/libsdl2-net/SDLnet*.c
        INCLUDES ${src}/libsdl2-net USES PkgConfig::SDL2 ws2_32 iphlpapi)
endif()
library_from_source(sdl_image ALIAS PkgConfig::SDL2_IMAGE FILES ${src}/libsdl2-image/IMG*.c
    INCLUDES ${src}/libsdl2-image DEFINES LOAD_SVG USES PkgConfig::SDL2 host_headers)
set(mixer ${src}/libsdl2-mixer)
library_from_source(sdl_mixer ALIAS PkgConfig::SDL2_MIXER FILES ${mixer}/src/*.c ${mixer}/src/codecs/*.c
    INCLUDES ${mixer}/include DEFINES MUSIC_OGG OGG_USE_STB USES PkgConfig::SDL2)
target_include_directories(sdl_mixer PRIVATE ${mixer}/src ${mixer}/src/codecs)
library_from_source(imgui FILES ${src}/imgui/imgui*.cpp ${src}/imgui/misc/cpp/*.cpp
    ${src}/imgui/backends/imgui_impl_sdl.cpp ${src}/imgui/backends/imgui_impl_sdlrenderer.cpp
    INCLUDES ${src}/imgui ${src}/imgui/backends ${src}/imgui/misc/cpp USES PkgConfig::SDL2 PkgConfig::STB)

set(CMAKE_UNITY_BUILD ${unity_build_wanted})
