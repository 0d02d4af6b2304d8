package dev.deckle.studio.app;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.help.About;
import dev.deckle.studio.help.GuideWindow;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Typing;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The window. It shows the start page or one open project, and never drops unsaved work unasked.
 */
public final class Studio {
  /** How often the disk is looked at, and unsaved work is kept. */
  private static final Duration BEAT = Duration.seconds(1);

  /** All that is read before a project is shown. */
  private record Opened(
      ProjectFolder folder,
      List<Problem> problems,
      @Nullable Recovery recovery,
      @Nullable Refusal unrecoverable) {}

  private final Stage stage;
  private final Installation installation;
  private final Preferences preferences;
  private final Sheets sheets = new Sheets();
  private final Jobs jobs = new Jobs(sheets);
  private final BorderPane frame = new BorderPane();

  private @Nullable ProjectView workspace;
  private @Nullable Sharing sharing;
  private @Nullable Autosaving autosaving;
  private @Nullable GuideWindow guides;
  private boolean keepsPlayerReady;
  private boolean stringsOnly;

  public Studio(Stage stage, Installation installation, Path settingsFolder) {
    this.stage = stage;
    this.installation = installation;
    preferences = new Preferences(settingsFolder);

    WindowSize.restore(stage, preferences);
    Scene scene = new Scene(sheets);
    Theme.install(scene);
    (preferences.get("theme", "").equals(Theme.LIGHT.name()) ? Theme.LIGHT : Theme.DARK).apply();
    frame.setBottom(jobs);
    sheets.setContent(frame);
    stage.setScene(scene);
    stage.getIcons().add(About.icon());

    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
    Timeline beat = new Timeline(new KeyFrame(BEAT, event -> keepWork()));
    beat.setCycleCount(Animation.INDEFINITE);
    beat.play();
    stage.setOnHidden(
        event -> {
          beat.stop();
          Optional.ofNullable(guides).ifPresent(GuideWindow::close);
          endPlayer();
          if (sharing != null && autosaving != null) {
            sharing.close();
            autosaving.close();
          }
        });
    showStartPage();
    stage.show();
  }

  /** The open project's document. */
  public Optional<Document> document() {
    return Optional.ofNullable(workspace).map(open -> open.workbench().document());
  }

  /** What the open project's Game view is doing. */
  public Optional<Playing> playing() {
    return Optional.ofNullable(workspace).flatMap(ProjectView::playing);
  }

  /**
   * Has each project's player stand by from soon after it opens. Otherwise, the first play starts
   * it.
   */
  public void keepPlayerReady() {
    keepsPlayerReady = true;
  }

  /**
   * From now on, a project opens in the localiser's view, where nothing but its strings can change.
   */
  public void showStringsOnly() {
    stringsOnly = true;
  }

  /** The start page's choice, which cannot change under an open project. */
  CheckBox stringsOnlyChoice() {
    CheckBox choice = new CheckBox("Open the strings only");
    choice.setTooltip(
        new Tooltip(
            "For a localiser: the table of texts, with no 3D, and no way to change a level."));
    choice.setSelected(stringsOnly);
    choice.setOnAction(event -> stringsOnly = choice.isSelected());
    return choice;
  }

  public void open(Path folder) {
    Optional<Template> sample = Template.installedAt(folder, installation);
    if (sample.isPresent()) {
      askForNewProject(sample);
      return;
    }
    String doing = "Opening " + folder.getFileName();
    loading(
        doing,
        "The project could not be opened",
        () -> new ProjectFolder(folder),
        found ->
            found
                .older()
                .ifPresentOrElse(
                    older ->
                        ProjectSheets.askToUpgrade(
                            sheets, found.saved().settings().name(), older, () -> upgrade(found)),
                    () -> load(doing, "The project could not be opened", () -> found)));
  }

  private void upgrade(ProjectFolder folder) {
    load(
        "Upgrading " + folder.root().getFileName(),
        "The project could not be upgraded",
        () -> {
          folder.upgrade();
          return folder;
        });
  }

  void reportCrash(Throwable failure) {
    // One that recurs on every repaint must not bury the window in sheets.
    if (!sheets.isOpen()) {
      jobs.report("Something went wrong, but your work is still here", failure);
    }
  }

  Preferences preferences() {
    return preferences;
  }

  void askForNewProject(Optional<Template> template) {
    leave(
        () ->
            ProjectSheets.askForNew(
                sheets,
                Template.all(installation),
                template,
                preferences.recent(),
                (chosen, folder, title) ->
                    load(
                        "Making " + title,
                        "The project could not be made",
                        () -> chosen.createAt(folder, title))));
  }

  void askForProject() {
    leave(
        () ->
            ProjectSheets.askForFolder(
                sheets,
                "Open a project",
                "The folder that holds its project.json",
                "Open",
                "",
                this::open));
  }

  void save(Runnable then) {
    Typing.commitAll(stage.getScene());
    if (sharing != null) {
      sharing.save(then);
    }
  }

  void saveAs() {
    Document document = document().orElseThrow();
    ProjectSheets.askForFolder(
        sheets,
        "Save as",
        "A new or empty folder. The studio goes on in the copy.",
        "Save",
        document.folder().root() + " copy",
        folder -> {
          Project snapshot = document.stored();
          load(
              "Saving a copy",
              "The project was not saved",
              () -> {
                document.folder().copyTo(folder, snapshot);
                return new ProjectFolder(folder);
              });
        });
  }

  void closeProject() {
    leave(this::showStartPage);
  }

  void quit() {
    leave(
        () -> {
          jobs.cancelAll();
          WindowSize.remember(stage, preferences);
          preferences.store();
          letGo(stage::hide);
        });
  }

  void showGuide(String name) {
    if (guides == null) {
      guides = new GuideWindow(installation.guides());
    }
    guides.show(name);
  }

  void showAbout() {
    About.show(sheets, jobs, installation);
  }

  void setTheme(Theme theme) {
    theme.apply();
    preferences.set("theme", theme.name());
  }

  /** Goes on once there is nothing unsaved, or the user has let it go. */
  private void leave(Runnable then) {
    Typing.commitAll(stage.getScene());
    Optional<Document> unsaved = document().filter(Document::isUnsaved);
    if (unsaved.isEmpty()) {
      then.run();
      return;
    }
    sheets.show(
        "Save your changes?",
        Sheets.text(
            Words.quoted(unsaved.get().project().settings().name())
                + " has changes that are not saved."),
        new Sheets.Answer("Save", () -> save(() -> leave(then))),
        new Sheets.Answer("Don't save", then),
        Sheets.CANCEL);
  }

  private <T> void loading(String doing, String failure, Callable<T> work, Consumer<T> then) {
    // An edit made while the next project loads would be lost with this one.
    frame.getCenter().setDisable(true);
    jobs.start(doing, failure, work, then).always(() -> frame.getCenter().setDisable(false));
  }

  private void load(String doing, String failure, Supplier<ProjectFolder> source) {
    loading(
        doing,
        failure,
        () -> {
          ProjectFolder folder = source.get();
          folder.accept(folder.look());
          // Checking reads every model, so the UI thread finds them ready.
          List<Problem> problems = stringsOnly ? List.of() : folder.problemsOnOpening();
          try {
            Recovery recovery = Recovery.find(autosaves(), folder).orElse(null);
            return new Opened(folder, problems, recovery, null);
          } catch (Refusal unreadable) {
            return new Opened(folder, problems, null, unreadable);
          }
        },
        this::show);
  }

  private void show(Opened read) {
    jobs.cancelAll();
    ProjectFolder folder = read.folder;
    Document document = stringsOnly ? Document.ofStrings(folder) : new Document(folder);
    Workbench workbench =
        new Workbench(
            document,
            sheets,
            jobs,
            installation,
            new SimpleStringProperty(folder.saved().settings().sourceLanguage()));
    ProjectView opened =
        stringsOnly ? new LocaliserView(this, workbench) : new Workspace(this, workbench);
    replace((Node) opened, opened);
    sharing = new Sharing(document, sheets, jobs);
    autosaving = new Autosaving(document, autosaves(), jobs);
    preferences.addRecent(folder.root());
    jobs.forgetOnEdits(document);
    jobs.say("Opened " + folder.root());
    document.watch(
        () -> {
          if (opened.equals(workspace)) {
            stage.setTitle(
                document.project().settings().name()
                    + (document.isUnsaved() ? " •" : "")
                    + " — Deckle");
          }
        });
    if (keepsPlayerReady) {
      // The window draws itself first.
      PauseTransition drawing = new PauseTransition(BEAT);
      drawing.setOnFinished(event -> opened.playing().ifPresent(Playing::standBy));
      drawing.play();
    }
    if (opened instanceof Workspace whole && read.problems.stream().anyMatch(Problem::isError)) {
      whole.showProblems();
    }
    if (read.recovery != null) {
      read.recovery.offer(opened.workbench(), requireNonNull(autosaving));
    } else if (read.unrecoverable != null) {
      jobs.report("Earlier unsaved work could not be recovered", read.unrecoverable);
    }
  }

  /** A localiser is never offered a designer's unsaved level. */
  private Path autosaves() {
    return preferences.folder().resolve(stringsOnly ? "autosave-strings" : "autosave");
  }

  private void keepWork() {
    preferences.store();
    if (sharing != null && autosaving != null) {
      autosaving.keep();
      sharing.glance();
    }
  }

  /** Stops keeping the open project, whose changes are by now saved or unwanted. */
  private void letGo(Runnable then) {
    if (sharing == null || autosaving == null) {
      then.run();
      return;
    }
    sharing.close();
    autosaving.discard(then);
    sharing = null;
    autosaving = null;
  }

  private void showStartPage() {
    jobs.cancelAll();
    jobs.say("");
    stage.setTitle("Deckle");
    replace(new StartPage(this, Template.all(installation)), null);
  }

  private void endPlayer() {
    playing().ifPresent(Playing::close);
  }

  private void replace(Node content, @Nullable ProjectView next) {
    letGo(() -> {});
    endPlayer();
    workspace = next;
    frame.setCenter(content);
  }
}
