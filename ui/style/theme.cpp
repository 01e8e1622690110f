#include "ui/style/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyleFactory>

namespace kinemark {
namespace {

constexpr auto styleRules = R"(
QMenuBar { background: @window; padding: 1px 6px 0 6px; }
QMenuBar::item { padding: 4px 9px; border-radius: 4px; color: @muted; }
QMenuBar::item:selected { background: @raised; color: @text; }
QMenu { background: @raised; border: 1px solid @hover; padding: 5px; }
QMenu::item { padding: 5px 18px 5px 8px; border-radius: 4px; }
QMenu::item:selected { background: @accentFill; color: white; }
QMenu::item:disabled { color: @faint; }
QMenu::icon { margin-left: 8px; }
QMenu::separator { height: 1px; background: @hover; margin: 5px 6px; }
QToolTip { background: @raised; color: @text; border: 1px solid @hover; padding: 4px 6px; }
QSplitter::handle { background: @line; }

QToolButton { border: none; border-radius: 5px; padding: 5px 7px; background: transparent; }
QToolButton:hover { background: @raised; }
QToolButton:pressed { background: @hover; }
QToolButton:checked { background: @selection; }
QToolButton:disabled { color: @faint; }
QToolButton::menu-indicator { image: none; }
QToolButton[role="tab"] { padding: 6px 14px; color: @muted; font-weight: 600; }
QToolButton[role="tab"]:checked { background: @raised; color: @text; }
QToolButton[role="status"] { padding: 0 6px; color: @muted; }
QToolButton[role="urgentStatus"] { padding: 0 6px; color: @warning; background: @warningFill; }
QToolButton[role="chip"] { background: @raised; padding: 5px 6px; }
QToolButton[role="reason"] { border: 1px solid @hover; padding: 3px 0; font-size: 12px; }
QToolButton[role="chip"]:hover { background: @hover; }
QToolButton[role="chip"]:checked { background: @selection; }

QPushButton { background: @raised; border: 1px solid @hover; border-radius: 5px; padding: 6px 14px; }
QPushButton:hover { background: @hover; }
QPushButton:focus { border-color: @accent; }
QPushButton:default, QPushButton[role="primary"] { background: @accentFill; border-color: @accentFill; color: white; font-weight: 600; }
QPushButton[role="primary"]:hover { border-color: @accent; }
QPushButton[role="fail"], QPushButton[role="pass"] { padding: 7px 0; font-weight: 600; }
QPushButton[role="pass"] { color: @good; border-color: @good; }
QPushButton[role="compact"] { padding: 5px 4px; font-size: 12px; }
QPushButton[role="danger"] { color: @bad; border-color: @bad; }
QPushButton:disabled { background: @panel; border-color: @line; color: @faint; }

QLineEdit, QComboBox, QAbstractSpinBox, QPlainTextEdit { background: @field; border: 1px solid @hover; border-radius: 5px; padding: 5px 7px; }
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled { border-color: @line; }
QLineEdit[role="compact"] { padding: 2px 4px; font-size: 12px; }
QComboBox[role="compact"] { padding: 3px 0 3px 6px; font-size: 12px; }
QTabWidget::pane { border: none; border-top: 1px solid @line; }
QTabBar::tab { padding: 6px 10px; color: @muted; font-weight: 600; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-color: @accent; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 24px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url(:/icons/chevron-down-grey.svg); width: 11px; height: 11px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/chevron-up-grey.svg); width: 11px; height: 11px; }
QComboBox QListView { background: @raised; selection-background-color: @selection; selection-color: @text; }
QComboBox { selection-background-color: @selection; selection-color: @text; }
QCheckBox::indicator, QListWidget::indicator, QRadioButton::indicator { width: 14px; height: 14px; border: 1px solid @faint; }
QCheckBox::indicator, QListWidget::indicator { border-radius: 4px; }
QCheckBox::indicator:checked, QListWidget::indicator:checked { background: @accentFill; image: url(:/icons/check-white.svg); }
QRadioButton::indicator { border-radius: 8px; }
QRadioButton::indicator:checked { width: 6px; height: 6px; border: 5px solid @accentFill; background: white; }
QSlider::groove { height: 4px; background: @faint; border-radius: 2px; }
QSlider::handle { width: 14px; margin: -5px 0; background: @text; border-radius: 7px; }
QListView { background: transparent; border: none; outline: none; }
QTableView { background: transparent; border: none; outline: none; selection-background-color: @selection; selection-color: @text; }
QTableView::item { border-bottom: 1px solid @line; padding: 0 6px; }
QTableView::item:selected, QTableView::item:focus, QListWidget::item:selected { background: @selection; }
QListWidget::item { padding: 3px 4px; border-radius: 5px; color: @text; }
QToolButton:focus, QCheckBox:focus, QRadioButton:focus, QTabBar::tab:focus { color: @accent; }
QSlider::handle:focus { background: @accent; }
QHeaderView { background: transparent; }
QHeaderView::section { background: transparent; color: @muted; border: none; border-bottom: 1px solid @hover; padding: 5px 7px; font-size: 12px; }
QHeaderView::up-arrow, QHeaderView::down-arrow { width: 0; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @hover; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @faint; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QAbstractScrollArea::corner { background: transparent; border: none; }

[role="panel"] { background: @panel; }
[role="card"] { background: @panel; border: 1px solid @line; border-radius: 10px; }
[role="topBar"] { background: @window; border-bottom: 1px solid @line; }
[role="bottomBar"] { background: @window; border-top: 1px solid @line; }
[role="chosenRow"] { background: @selection; border-radius: 6px; }
[role="rule"] { background: @line; }
[role="popup"] { background: @panel; border: 1px solid @faint; }
[role="toast"] { background: @raised; border: 1px solid @faint; border-radius: 7px; }
[role="banner"] { background: @selection; }
[role="warningBanner"] { background: @warningFill; }
QLabel[role="heading"] { color: @muted; font-size: 11px; font-weight: 600; }
QLabel[role="title"] { font-size: 15px; font-weight: 600; }
QLabel[role="figure"] { font-size: 24px; font-weight: 700; }
QLabel[role="display"] { font-size: 30px; font-weight: 700; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="small"] { color: @muted; font-size: 12px; }
QLabel[role="problem"] { color: @bad; }
QLabel[role="warning"] { color: @warning; }
)";

Theme lightTheme()
{
    return {.stage = 0xd3d6db,
            .window = 0xeef0f3,
            .panel = 0xf9fafb,
            .raised = 0xe4e7eb,
            .hover = 0xcdd2d9,
            .line = 0xd9dde3,
            .text = 0x1c2026,
            .muted = 0x565e6a,
            .faint = 0x8d95a1,
            .accent = 0x1c63d0,
            .accentFill = 0x2f6fd6,
            .selection = 0xd3e2f9,
            .good = 0x177a4b,
            .warning = 0x9a6200,
            .bad = 0xc2332a,
            .warningFill = 0xfbe9bd,
            .field = 0xffffff};
}

Theme& chosenTheme()
{
    static Theme chosen;
    return chosen;
}

QPalette themePalette()
{
    const Theme& colours = theme();
    QPalette palette(colours.raised, colours.window);
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::Highlight, colours.accentFill);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    return palette;
}

} // namespace

const Theme& theme()
{
    return chosenTheme();
}

const Theme& darkTheme()
{
    static const Theme dark;
    return dark;
}

void applyTheme(Brightness brightness)
{
    chosenTheme() = brightness == Brightness::Light ? lightTheme() : darkTheme();
    const Theme& colours = theme();
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setPalette(themePalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);

    QString rules = styleRules;
    // Longer names first, where one starts with another.
    const std::initializer_list<std::pair<const char*, QColor>> names{{"@window", colours.window},
                                                                      {"@panel", colours.panel},
                                                                      {"@raised", colours.raised},
                                                                      {"@hover", colours.hover},
                                                                      {"@line", colours.line},
                                                                      {"@text", colours.text},
                                                                      {"@muted", colours.muted},
                                                                      {"@faint", colours.faint},
                                                                      {"@accentFill", colours.accentFill},
                                                                      {"@accent", colours.accent},
                                                                      {"@selection", colours.selection},
                                                                      {"@good", colours.good},
                                                                      {"@bad", colours.bad},
                                                                      {"@warningFill", colours.warningFill},
                                                                      {"@warning", colours.warning},
                                                                      {"@field", colours.field}};
    for (const auto& [name, colour] : names) {
        rules.replace(name, colour.name());
    }
    qApp->setStyleSheet(rules);
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace kinemark
