#pragma once

#include "core/labels/ontology.h"

#include <QAction>
#include <QMainWindow>

#include <functional>
#include <map>

class QToolButton;

namespace ks {

/// The activities that have a key of their own: a digit, and past the tenth Alt with a digit.
constexpr std::size_t digitCount = 20;

// NOLINTNEXTLINE(readability-enum-initial-value): LastLabel keeps room for the activities' commands.
enum class Command : std::uint8_t {
    NewStudy,
    OpenStudy,
    OpenSample,
    Import,
    GetDataSet,
    ExportLabels,
    EditRecording,
    RemoveRecording,
    CloseStudy,
    Quit,

    Undo,
    Redo,
    SelectVisible,
    Deselect,
    LabelSelection,
    DeleteLabel,
    FixLabel,
    WriteCaption,
    EditKeys,

    FindCommand,
    CheatSheet,
    Play,
    Faster,
    Slower,
    StepBack,
    StepForward,
    LinkVideo,
    Align,
    MarkSpan,
    Chain,
    LabelByName,
    Split,
    Join,
    StartEarlier,
    StartLater,
    EndEarlier,
    EndLater,
    SnapSelection,
    SnapEdges,
    Label1,
    LastLabel = Label1 + digitCount - 1,
    AddTier,
    RemoveTier,
    TierAbove,
    TierBelow,
    NameAnnotator,
    NextSuggestion,
    Accept,
    Reject,
    AcceptAll,
    FindSimilar,
    CheckLabels,
    LabelFinds,
    HandOut,
    MergeBack,
    NextDisagreement,
    TakeFirst,
    TakeOther,
    AdoptAgreed,
    PreviousBoundary,
    NextBoundary,
    NextGap,
    AddActivity,
    AddChildActivity,
    RenameActivity,
    MergeActivity,
    SplitActivity,
    RemoveActivity,
    MoveActivityUp,
    MoveActivityDown,
    IndentActivity,
    OutdentActivity,
    GroupActivities,
    ProposeTree,
    Versions,
    ImportOntology,
    ExportOntology,
    ImportTemplate,
    ExportTemplate,

    PreviousDay,
    NextDay,
    Confirm,
    Correct,
    MarkNotWorn,
    AskDiary,
    ConfirmPlacement,
    ShowWearPeriods,
    MarkRemounted,
    MarkUnchanged,
    MarkStanding,
    MarkSitting,
    MarkLying,
    RemoveOrientationMark,
    SetStatus,
    DiaryRules,
    SavePdf,
    Report,
    ExportVisit,
    ErasePerson,

    Annotate,
    Research,
    Diary,
    ZoomIn,
    ZoomOut,
    ZoomToSelection,
    ZoomToAll,
    Views,
    FoldGroup,
    UnfoldGroup,
    DarkTheme,
    Language,
    ResetLayout,

    Earlier,
    Later,
    GoToStart,
    GoToEnd,
    PreviousLabel,
    NextLabel,
    NextDispute,
    PreviousRecording,
    NextRecording,

    Train,
    Evaluate,
    SweepCaptioner,
    Classify,
    Caption,
    ImportModel,
    ExportModel,
    ForgetEpisode,
    ExportMatrix,
    ExportScores,
    LanguageModel,
    DownloadMantis8M,
    DownloadMantisV2,

    About,
};

/// Every action of a window, each with a menu entry and a key that the user can change.
class Commands : public QObject
{
public:
    /// Fills the window's menu bar.
    explicit Commands(QMainWindow &window);

    QAction *operator[](Command command) const { return m_actions.at(command); }
    /// The menu that holds a command.
    QMenu *menuOf(Command command) const;

    /// A new button that runs it.
    QToolButton *buttonFor(Command command) const;
    /// Enables the command for as long as `owner` lives. Keys that other controls use too, such as the arrows, act
    /// only while `owner` has the focus.
    void bind(Command command, QWidget *owner, const std::function<void()> &handler) const;

    /// Opens the dialog that lists and changes the keys.
    void editKeys(QWidget *parent);
    /// Opens a list of the commands that work now, to find one by typing.
    void findCommand(QWidget *parent) const;
    void showCheatSheet(QWidget *parent) const;

private:
    std::map<Command, QAction *> m_actions;
};

/// The activities that the digits stand for: the tree's first leaves.
std::vector<Activity> digitActivities(const Ontology &ontology);
/// The command that labels as the one at that position.
Command digitCommand(std::size_t position);
/// That command's usual key.
QString digitKey(std::size_t position);

} // namespace ks
