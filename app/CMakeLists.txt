ks_program(kinescribe-worker worker USES ks_models)
ks_program(kinescribe-cli cli USES ks_annotation ks_report ks_simulation Boost::program_options)
add_dependencies(kinescribe-cli kinescribe-worker)
ks_program(kinescribe gui HEADER_SET widgets USES ks_window)
add_dependencies(kinescribe kinescribe-worker)
ks_program(kinescribe-pretrain pretrain HEADER_SET torch USES ks_formats ks_models Boost::program_options)

set_target_properties(kinescribe-worker PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/kinescribe")
install(TARGETS kinescribe kinescribe-cli kinescribe-worker DESTINATION bin)
