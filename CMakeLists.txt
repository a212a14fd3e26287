cmake_minimum_required(VERSION 3.20)
project(sudoku-hintd VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Sudoku hints with machine-checkable proofs")

option(SUDOKU_WERROR "Treat compiler warnings as errors" OFF)
option(SUDOKU_TESTS "Build the tests and their tools" OFF)
set(SUDOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE SUDOKU_VERSION="${PROJECT_VERSION}")

set(SUDOKU_WARNINGS -Wall -Wextra -Wconversion $<$<BOOL:${SUDOKU_WERROR}>:-Werror>)
if(SUDOKU_SANITIZE)
  add_compile_options(-fsanitize=${SUDOKU_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SUDOKU_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

file(GLOB_RECURSE ENGINE_SOURCES CONFIGURE_DEPENDS src/*.c)
list(FILTER ENGINE_SOURCES EXCLUDE REGEX "/src/server/")
add_library(sudokuhint STATIC ${ENGINE_SOURCES})
target_include_directories(sudokuhint PUBLIC include src)
target_compile_options(sudokuhint PRIVATE ${SUDOKU_WARNINGS})
target_link_libraries(sudokuhint PUBLIC PkgConfig::CJSON)

if(EXISTS ${PROJECT_SOURCE_DIR}/src/server/CMakeLists.txt)
  add_subdirectory(src/server)
endif()
if(SUDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
