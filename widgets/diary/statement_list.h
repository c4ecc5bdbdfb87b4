#pragma once

#include "core/diary/narrative.h"
#include "widgets/common/card_list.h"
#include "widgets/diary/clinic.h"

#include <QStandardItemModel>

namespace ks {

struct Statement
{
    QString text;
    QString detail;
    Intervals evidence;
    QColor colour;
    bool unreviewed = false;
    int depth = 0;
    QString heading; ///< A line above the text.
};

/// Sentences about a visit, as cards. Choosing one opens the signal behind it.
class StatementList : public CardList
{
public:
    StatementList(Clinic &clinic, const char *objectName, const QString &name, const QString &emptyText);

    /// Keeps the scroll position and the current row.
    void present(std::vector<Statement> statements);
    Statement statementOf(const VisitSummary &summary, const DiaryEntry &entry) const;

private:
    StatementList(Clinic &clinic, QStandardItemModel *model, const QString &name, const QString &emptyText);

    Clinic &m_clinic;
    QStandardItemModel *m_model;
    std::vector<Statement> m_statements;
};

} // namespace ks
