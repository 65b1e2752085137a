# Fills FOLDER with PROGRAM and all that it needs except the C library, from a Debian system.
# Packaging.cmake runs this script, and gives it QT_VERSION and Qt's PLUGINS and TRANSLATIONS.
cmake_minimum_required(VERSION 3.25)
set(here ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET source NORMALIZE ${here}/../..)
file(REMOVE_RECURSE ${FOLDER})

# FAT has no symbolic links, so each one becomes a copy.
function(borrow folder)
    file(MAKE_DIRECTORY ${FOLDER}/${folder})
    execute_process(COMMAND cp -RL ${ARGN} ${FOLDER}/${folder} COMMAND_ERROR_IS_FATAL ANY)
    set(borrowed ${borrowed} ${ARGN} PARENT_SCOPE)
endfunction()

# No OpenGL plug-in is among them: the program needs none, so no GPU driver meets these libraries.
set(wanted platforms/libqxcb platforms/libqoffscreen platforms/libqwayland-generic
    wayland-shell-integration/libxdg-shell
    platforminputcontexts/libcomposeplatforminputcontextplugin
    platforminputcontexts/libibusplatforminputcontextplugin
    iconengines/libqsvgicon imageformats/libqsvg imageformats/libqjpeg)
# Qt 6.4 reaches the microphone with no multimedia plug-in.
if(QT_VERSION VERSION_GREATER_EQUAL 6.5)
    list(APPEND wanted multimedia/libffmpegmediaplugin)
endif()
foreach(plugin IN LISTS wanted)
    cmake_path(GET plugin PARENT_PATH kind)
    borrow(plugins/${kind} ${PLUGINS}/${plugin}.so)
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} MODULES ${borrowed}
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv)\\.so"
    CONFLICTING_DEPENDENCIES_PREFIX twice)
# One library can be found under both /lib and /usr/lib.
foreach(name IN LISTS twice_FILENAMES)
    list(GET twice_${name} 0 library)
    list(APPEND libraries ${library})
endforeach()
borrow(lib ${libraries})
# A search path of a library's own would hide the program's.
file(GLOB_RECURSE copies ${FOLDER}/lib/* ${FOLDER}/plugins/*)
foreach(copy IN LISTS copies)
    file(RPATH_REMOVE FILE ${copy})
endforeach()

# On a FAT stick, desktops let only files that are named .exe, .com or .bat be run.
set(program ${FOLDER}/lib/bouncelab.exe)
execute_process(COMMAND strip -o ${program} ${PROGRAM} COMMAND_ERROR_IS_FATAL ANY)
# Unlike LD_LIBRARY_PATH, this reaches no other program. Unlike RUNPATH, it serves the plug-ins too.
execute_process(COMMAND patchelf --force-rpath --set-rpath $ORIGIN ${program}
    COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${FOLDER}/lib/qt.conf "[Paths]\nPrefix = ..\nTranslations = share/translations\n")

file(GLOB languages RELATIVE ${source}/translations ${source}/translations/bouncelab_*.ts)
list(TRANSFORM languages REPLACE "bouncelab_(.*)\\.ts" "${TRANSLATIONS}/qtbase_\\1.qm")
borrow(share/translations ${languages})
file(GLOB fonts /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSans-[BO]*.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf)
borrow(share/fonts ${fonts})
borrow(share /usr/share/X11/xkb /usr/share/X11/locale)
file(COPY ${here}/portable/fonts.conf DESTINATION ${FOLDER}/share)
file(COPY ${here}/portable/README.txt DESTINATION ${FOLDER})

# The launcher refuses a C library that is older than any of these files asks for.
execute_process(COMMAND objdump -p ${program} ${copies} OUTPUT_VARIABLE headers
    COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "GLIBC_2\\.[0-9]+" versions "${headers}")
list(SORT versions COMPARE NATURAL)
list(POP_BACK versions newest)
string(REPLACE GLIBC_2. "" GLIBC_MINOR ${newest})
configure_file(${here}/portable/bouncelab ${FOLDER}/bouncelab @ONLY)

execute_process(COMMAND ${here}/collect-licences ${FOLDER}/licences ${borrowed}
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND tar --create --xz --owner=0 --group=0 --file ${FOLDER}/source.tar.xz
    --transform "s,^,bouncelab/," CMakeLists.txt CMakePresets.json README.md lab
    app core docs resources tests translations ui
    WORKING_DIRECTORY ${source} COMMAND_ERROR_IS_FATAL ANY)
