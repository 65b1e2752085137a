function(add_resource_library target)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    qt_add_library(${target} STATIC)
    qt_add_resources(${target} ${target} PREFIX / FILES ${files})
    # A library needs one source of its own; the resources are linked as objects.
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
endfunction()

add_resource_library(bouncelab_data scenes/*.json)
add_resource_library(bouncelab_icons icons/*.svg)
