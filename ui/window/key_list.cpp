#include "ui/window/key_list.h"

#include "ui/setup/drop_bar.h"

#include <QHBoxLayout>
#include <QScreen>
#include <QShortcut>
#include <QTextBrowser>

namespace bouncelab {

QList<std::pair<QAction*, QString>> keyedActionsOf(const QMenu& menu) {
    QList<std::pair<QAction*, QString>> found;
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            for (const auto& [inner, words] : keyedActionsOf(*action->menu())) {
                found.append({inner, inner->objectName() == u"arrow"
                                         ? action->iconText() + ": " + words
                                         : words});
            }
        } else if (!action->shortcut().isEmpty()) {
            found.append({action, action->iconText().remove(u'…')});
        }
    }
    return found;
}

KeyList::KeyList(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList rows;
    const auto addHeading = [&rows](const QString& words) {
        rows << QStringLiteral("<tr><td colspan='2' style='padding-top: 5px'><b>%1</b></td></tr>")
                    .arg(words.toHtmlEscaped());
    };
    const auto addRow = [&rows](const QList<QKeySequence>& keys, const QString& words) {
        rows << QStringLiteral(
                    "<tr><td style='padding-right: 8px'><nobr>%1</nobr></td><td>%2</td></tr>")
                    .arg(QKeySequence::listToString(keys, QKeySequence::NativeText)
                             .replace("; ", ", ")
                             .toHtmlEscaped(),
                         words.toHtmlEscaped());
    };
    for (const QAction* menu : menus.actions()) {
        addHeading(menu->iconText());
        for (const auto& [action, words] : keyedActionsOf(*menu->menu())) {
            // More than two are only other spellings of one key.
            addRow(action->shortcuts().first(action->shortcuts().size() == 2 ? 2 : 1), words);
        }
    }
    addHeading(tr("Drop bar"));
    for (QString label : {DropBar::tr("&Height"), DropBar::tr("&Spin")}) {
        const QKeySequence key = QKeySequence::mnemonic(label);
        addRow({key}, label.remove(u'&'));
    }
    constexpr qsizetype columns = 3;
    QString html;
    for (qsizetype first = 0, left = columns; left > 0; --left) {
        qsizetype count = (rows.size() - first + left - 1) / left;
        count -= rows.value(first + count - 1).contains("<b>") ? 1 : 0;
        html += "<td width='33%' style='padding-right: 14px'><table cellspacing='0'>" +
                rows.mid(first, count).join(QString()) + "</table></td>";
        first += count;
    }
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(windowTitle());
    QFont large = font();
    large.setPixelSize(std::max(QFontInfo(large).pixelSize(), screen()->size().height() / 54));
    browser->setFont(large);
    browser->setHtml("<table width='100%'><tr>" + html + "</tr></table>");
    (new QHBoxLayout(this))->addWidget(browser);
    new QShortcut(Qt::Key_Question, this, this, &QDialog::reject);
    resize(screen()->availableSize() * 0.92);
}

} // namespace bouncelab
