#pragma once

#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/ontology/ontology_tree.h"

#include <QComboBox>
#include <QToolButton>

namespace ks {

/// Edits the words of the captions: the sentence's frame and each activity's phrase. Mistakes show under their field,
/// and the open recording's own actions are retold with every key.
class TemplateEditor : public QWidget
{
public:
    TemplateEditor(Document &document, Commands &commands);

private:
    struct Field
    {
        QString SentenceTemplate::*part;
        QLineEdit *line;
        QLabel *fault;
        bool rare;
    };

    QWidget *makeForm();
    void addField(QString SentenceTemplate::*part, const QString &label, const char *name, bool rare);
    void bindCommands(Commands &commands);
    SentenceTemplate typedFrame() const;
    void storeFrame();
    void load();
    void refresh();
    QString adviceOn(const Activity &activity, const Wording &wording) const;
    /// Up to three, from the selection on: of the diary, or else of the labels, or else made up.
    std::vector<Caption> previewedCaptions() const;

    Document &m_document;
    QFormLayout *m_form;
    QComboBox *m_language;
    QComboBox *m_tense;
    QToolButton *m_more;
    std::vector<Field> m_fields;
    OntologyTree *m_phrases;
    std::optional<QString> m_typedPhrase; ///< While the current activity's is being edited.
    QLabel *m_advice;
    QLabel *m_preview;
};

} // namespace ks
