ks_library(common MOC HEADER_SET widgets USES ks_report Qt6::Widgets PRIVATE Qt6::Svg)
ks_library(timeline MOC HEADER_SET widgets USES ks_annotation ks_common PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
ks_library(ontology HEADER_SET widgets USES ks_common ks_formats)
ks_library(captions HEADER_SET widgets USES ks_ontology ks_research_widgets)
ks_library(diary AS diary_widgets MOC HEADER_SET widgets USES ks_research_widgets ks_timeline)
ks_library(study AS study_widgets HEADER_SET widgets USES ks_formats ks_timeline)
ks_library(jobs AS job_widgets HEADER_SET widgets USES ks_research ks_timeline PRIVATE qt6keychain)
ks_library(research AS research_widgets MOC HEADER_SET widgets USES ks_job_widgets ks_ontology ks_research)
ks_library(annotation AS annotation_widgets HEADER_SET widgets
    USES ks_exports ks_research_widgets PRIVATE Qt6::Multimedia)
ks_library(window HEADER_SET widgets
    USES ks_annotation_widgets ks_captions ks_diary_widgets ks_research_widgets ks_simulation ks_study_widgets ks_timeline)

ks_resources(ks_common icons/*.svg theme.qss)
