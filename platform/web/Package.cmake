set_target_properties(waveward PROPERTIES SUFFIX .js)
set(packed "SHELL:--exclude-file *synth*")
foreach(folder ${data_folders})
    list(APPEND packed "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/${folder}@/share/${folder}\"")
endforeach()
foreach(weight Medium Bold)
    list(APPEND packed "SHELL:--preload-file \"${INTER_${weight}}@/share/fonts/Inter-${weight}.otf\"")
endforeach()
target_link_options(waveward PRIVATE ${packed}
    -sUSE_SDL=0 -sMODULARIZE -sEXPORT_NAME=createWaveward -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall)

install(FILES ${PROJECT_BINARY_DIR}/waveward.js ${PROJECT_BINARY_DIR}/waveward.wasm ${PROJECT_BINARY_DIR}/waveward.data
    platform/web/index.html platform/web/page.js platform/web/storage.js platform/web/embed.js
    assets/sprites/icons/logo.svg DESTINATION .)
install_licences(licences)
