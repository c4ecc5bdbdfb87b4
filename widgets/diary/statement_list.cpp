#include "widgets/diary/statement_list.h"
#include <QRegularExpression>

namespace ks {

StatementList::StatementList(Clinic &clinic, const char *objectName, const QString &name, const QString &emptyText)
    : StatementList(clinic, new QStandardItemModel(0, 1), name, emptyText)
{
    setObjectName(objectName);
}

StatementList::StatementList(Clinic &clinic, QStandardItemModel *model, const QString &name, const QString &emptyText)
    : CardList(model, name, emptyText), m_clinic(clinic), m_model(model)
{
    setLayoutMode(SinglePass);
    const auto open = [this](const QModelIndex &index) {
        if (index.isValid() && index.row() < std::ssize(m_statements))
            m_clinic.openEvidence(m_statements[index.row()].text, m_statements[index.row()].evidence);
    };
    connect(this, &QListView::pressed, this, open);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, open](const QItemSelection &chosen) {
        if (hasFocus())
            open(chosen.indexes().value(0));
    });
}

void StatementList::present(std::vector<Statement> statements)
{
    m_statements.clear();
    m_model->setRowCount(int(statements.size()));
    for (int row = 0; const Statement &statement : statements) {
        static const QRegularExpression beforeUnit(R"((?<=\d) (?=(h|min|s)\b))");
        QString text = QString(statement.text).replace(beforeUnit, QChar(QChar::Nbsp));
        if (!statement.heading.isEmpty())
            text.prepend(statement.heading + QChar(QChar::LineSeparator));
        // One change for each card, since the view lays itself out after any.
        m_model->setItemData(m_model->index(row++, 0),
                             {{Qt::DisplayRole, text},
                              {DetailRole, statement.unreviewed ? fill(Tr::tr("%1 · not reviewed"), statement.detail)
                                                                : statement.detail},
                              {StripeRole, QVariant::fromValue(QList{statement.colour})},
                              {DepthRole, statement.depth},
                              {TentativeRole, statement.unreviewed}});
    }
    m_statements = std::move(statements);
    doItemsLayout();
}

Statement StatementList::statementOf(const VisitSummary &summary, const DiaryEntry &entry) const
{
    return {entry.text,
            summary.whenText(entry.span),
            {entry.span},
            m_clinic.document().colours().of(entry.activity),
            entry.unreviewed};
}

} // namespace ks
