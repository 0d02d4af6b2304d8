package dev.deckle.studio.editor.timeline;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ClipCopies;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.edit.ClipWords;
import dev.deckle.studio.edit.KeyframeEdits;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.NewClips;
import dev.deckle.studio.edit.TrackEdits;
import dev.deckle.studio.edit.TypedNumber;
import dev.deckle.studio.tool.Lanes;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the keyboard, a double click and the menus do to a timeline. */
final class ClipCommands {
  private final Workbench workbench;
  private final Document document;
  private final Transport transport;
  private final TimelineBoard board;
  private @Nullable ClipCopies copied;
  private double gap = 0.5;

  ClipCommands(Workbench workbench, Transport transport, TimelineBoard board) {
    this.workbench = workbench;
    this.transport = transport;
    this.board = board;
    document = workbench.document();
  }

  /** The groups, tracks, clips and markers of a timeline that are selected. */
  static List<Id> chosenIn(Timeline timeline, Document document) {
    Set<Id> own = Found.idsIn(timeline);
    return document.selection().stream().filter(own::contains).toList();
  }

  /**
   * Returns whether the key was used. These are always taken, so that they never reach the level's
   * objects.
   */
  boolean press(KeyEvent event) {
    if (document.shown(Timeline.class).isEmpty()) {
      return false;
    }
    switch (event.getCode()) {
      case LEFT, KP_LEFT -> nudge(-board.step(), event.isShiftDown());
      case RIGHT, KP_RIGHT -> nudge(board.step(), event.isShiftDown());
      case UP, DOWN, KP_UP, KP_DOWN -> {}
      case HOME -> transport.seek(0);
      case END -> transport.seek(transport.duration());
      case BACK_SPACE -> remove("Delete");
      case ESCAPE -> document.select(timeline().id());
      default -> {
        Optional<MenuItem> item =
            items().stream()
                .filter(each -> each.getAccelerator() != null && each.getAccelerator().match(event))
                .findFirst();
        item.filter(found -> !found.isDisable()).ifPresent(MenuItem::fire);
        return item.isPresent();
      }
    }
    return true;
  }

  /**
   * A double click adds a key to a clip that animates, or a clip to a track, and otherwise goes to
   * the name.
   */
  void open(Lanes.Hit hit, double time) {
    if (hit.part() == Lanes.Part.NAME || hit.part() == Lanes.Part.MARKER) {
      type("name");
    } else if (hit.thing() instanceof Clip clip && clip.effect() instanceof NestedTimeline nested) {
      nested.in(document.project()).ifPresent(inner -> document.select(inner.id()));
    } else if (hit.part() != Lanes.Part.KEY) {
      additions(hit, time).stream().findFirst().ifPresent(MenuItem::fire);
    }
  }

  List<MenuItem> itemsAt(Lanes.Hit hit, double time) {
    if (document.shown(Timeline.class).isEmpty()) {
      return List.of();
    }
    List<MenuItem> items = new ArrayList<>(additions(hit, time));
    if (hit.thing() instanceof Clip clip && clip.effect() instanceof SoundClip sound) {
      document
          .project()
          .find(sound.sound(), SoundEvent.class)
          .ifPresent(
              event ->
                  items.add(
                      item(
                          "Fit to its sound",
                          "",
                          true,
                          () ->
                              Waves.measure(
                                  event,
                                  workbench,
                                  seconds ->
                                      document.edit(
                                          "Fit clip",
                                          project ->
                                              project
                                                  .find(clip.id(), Clip.class)
                                                  .map(
                                                      now ->
                                                          project.with(
                                                              now.at(
                                                                  now.delay(),
                                                                  ClipEdits.time(seconds))))
                                                  .orElse(project))))));
    }
    items.addAll(items(time));
    return items;
  }

  /** Those that need no place of their own, and use the playhead's. */
  List<MenuItem> items() {
    return items(transport.playhead().get());
  }

  void toggleMute(Named row) {
    boolean muted = row instanceof Track track ? track.muted() : ((TrackGroup) row).muted();
    document.edit(
        muted ? "Unmute" : "Mute", project -> project.with(Descriptor.with(row, "muted", !muted)));
  }

  private List<MenuItem> items(double time) {
    Timeline timeline = timeline();
    Set<Id> chosen = chosen();
    boolean any = !chosen.isEmpty();
    return List.of(
        item("Add a marker", "M", true, () -> addMarker(time)),
        item(
            "Type the times",
            "Enter",
            any,
            () -> type(document.selected(Marker.class).isEmpty() ? "delay" : "time")),
        item("Stagger…", "S", chosen.size() > 1, () -> Platform.runLater(this::askToStagger)),
        item("Group the tracks", "Shortcut+G", any, this::group),
        item(
            "Ungroup",
            "Shortcut+Shift+G",
            any,
            () -> edit("Ungroup", TrackEdits.ungroup(timeline, chosen))),
        new SeparatorMenuItem(),
        item(
            "Duplicate",
            "Shortcut+D",
            any,
            () -> put("Duplicate", new ClipCopies(timeline, chosen).duplicated())),
        item(
            "Cut",
            "Shortcut+X",
            any,
            () -> {
              copied = new ClipCopies(timeline, chosen);
              remove("Cut");
            }),
        item("Copy", "Shortcut+C", any, () -> copied = new ClipCopies(timeline, chosen)),
        item(
            "Paste",
            "Shortcut+V",
            copied != null,
            () -> put("Paste", requireNonNull(copied).pastedAt(timeline, time))),
        item("Delete", "Delete", any, () -> remove("Delete")),
        new SeparatorMenuItem(),
        item(
            "Select all clips",
            "Shortcut+A",
            true,
            () -> document.select(timeline.clips().stream().map(Clip::id).toList())),
        item("Frame", "F", true, this::frame));
  }

  private List<MenuItem> additions(Lanes.Hit hit, double time) {
    if (hit.thing() instanceof Clip clip
        && clip.effect() instanceof Animate animate
        && clip.duration() > 0) {
      return List.of(
          hit.part() == Lanes.Part.KEY
              ? item(
                  "Remove this key",
                  "",
                  true,
                  () -> edit("Remove key", KeyframeEdits.remove(clip, animate, hit.key())))
              : item(
                  "Add a key here",
                  "",
                  true,
                  () ->
                      edit(
                          "Add key",
                          KeyframeEdits.add(
                              clip,
                              animate,
                              (time - clip.delay()) / clip.duration(),
                              document.project()))));
    }
    if (hit.thing() instanceof Track track && hit.part() == Lanes.Part.LANE) {
      Clip clip = NewClips.following(track, time);
      return List.of(
          item(
              "Add a clip here",
              "",
              true,
              () ->
                  document.edit(
                      "Add clip",
                      project -> project.with(ClipEdits.add(timeline(), track.id(), clip)),
                      List.of(clip.id()))));
    }
    return List.of();
  }

  private void addMarker(double time) {
    Timeline timeline = timeline();
    Marker marker =
        Names.renamed(
            new Marker().at(ClipEdits.time(time)), Names.unique("Marker", timeline.markers()));
    document.edit(
        "Add marker",
        project -> project.with(timeline.withMarkers(Lists.plus(timeline.markers(), marker))),
        List.of(marker.id()));
  }

  private void group() {
    Timeline timeline = timeline();
    Set<Id> chosen = chosen();
    List<String> subjects =
        TrackEdits.touched(timeline, chosen).stream()
            .map(new ClipWords(document.project())::subject)
            .filter(subject -> !subject.isEmpty())
            .distinct()
            .toList();
    TrackGroup group =
        Names.renamed(
            new TrackGroup(),
            Names.unique(subjects.size() == 1 ? subjects.get(0) : "Group", timeline.groups()));
    document.edit(
        "Group tracks",
        project -> project.with(TrackEdits.group(timeline, chosen, group)),
        List.of(group.id()));
  }

  /**
   * It must wait until the key that asked for it has been typed, or that would land in its field.
   */
  private void askToStagger() {
    TextField seconds = new TextField(Numbers.brief(gap));
    seconds.setId("stagger-gap");
    seconds.setPrefColumnCount(5);
    workbench
        .sheets()
        .show(
            "Stagger",
            new VBox(
                8,
                Controls.note(
                    "The top one stays where it is. Each of the others starts this long after the one before it."),
                Controls.row(seconds, new Label("s"))),
            new Sheets.Answer(
                "Stagger",
                () -> {
                  gap = TypedNumber.parse(seconds.getText()).orElse(gap);
                  edit("Stagger", ClipEdits.stagger(timeline(), chosen(), gap));
                },
                Bindings.createBooleanBinding(
                    () -> TypedNumber.parse(seconds.getText()).isEmpty(), seconds.textProperty())),
            Sheets.CANCEL);
  }

  /** With nothing chosen it moves the playhead. */
  private void nudge(double seconds, boolean ends) {
    Set<Id> chosen = chosen();
    if (chosen.isEmpty()) {
      transport.seek(Numbers.snap(transport.playhead().get() + seconds, board.step()));
    } else {
      edit(
          ends ? "Trim" : "Move",
          ends
              ? ClipEdits.trimEnds(timeline(), chosen, seconds)
              : ClipEdits.shift(timeline(), chosen, seconds));
    }
  }

  /** Several things that are chosen, and otherwise the whole. */
  private void frame() {
    DoubleSummaryStatistics span = ClipEdits.span(timeline(), chosen());
    if (span.getCount() > 2) {
      board.frame(span.getMin(), span.getMax());
    } else {
      board.frame();
    }
  }

  /** Puts the keyboard in one of the inspector's fields. */
  private void type(String field) {
    if (board.getScene().lookup("#inspector").lookup("#field-" + field) instanceof Parent editor) {
      Optional.ofNullable(editor.lookup(".text-field")).ifPresent(Node::requestFocus);
    }
  }

  private void remove(String label) {
    Timeline timeline = timeline();
    Set<Id> chosen = chosen();
    document.edit(
        label,
        project -> project.with(TrackEdits.remove(timeline, chosen)),
        List.of(timeline.id()));
  }

  private void put(String label, ClipCopies.Pasted pasted) {
    document.edit(label, project -> project.with(pasted.timeline()), pasted.copies());
  }

  private void edit(String label, Named changed) {
    document.edit(label, project -> project.with(changed));
  }

  private Timeline timeline() {
    return document.shown(Timeline.class).orElseThrow();
  }

  private Set<Id> chosen() {
    return Set.copyOf(chosenIn(timeline(), document));
  }

  private static MenuItem item(String text, String keys, boolean enabled, Runnable action) {
    MenuItem item = Controls.item(text, null, action);
    item.setDisable(!enabled);
    if (!keys.isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(keys));
    }
    return item;
  }
}
