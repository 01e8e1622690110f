#pragma once

#include "model/frame.h"
#include "model/schema.h"

#include <QWidget>

#include <functional>

class QFormLayout;

namespace kinemark {

class Workspace;

/// The label and attributes of the selected people, and the frames and attributes of the action in hand.
class DetailsForm : public QWidget {
    Q_OBJECT

public:
    explicit DetailsForm(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Empty if nothing that has this value is selected.
    using Reader = std::function<std::optional<QString>()>;
    using Writer = std::function<void(const QString&)>;

    void rebuild();
    void addLabelRow();
    void addEndRow(Direction end);
    void addAttributeRow(const Attribute& attribute);
    void addTypedRow(const QString& name, const Reader& read, const Writer& write);
    void addChosenRow(const QString& name, const QStringList& choices, const Reader& read, const Writer& write);
    void addRow(const QString& name, QWidget* field, const Reader& read,
                const std::function<void(const QString&)>& show);
    void refresh();

    Workspace& m_workspace;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace kinemark
