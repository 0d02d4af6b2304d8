package dev.deckle.studio.editor.companion;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.sound.Shuffle;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The Companions tab. The inspector has the chosen part's numbers, or the kit's. */
public final class KitEditor extends VBox {
  private final Workbench workbench;
  private final Document document;
  private final Consumer<ToPlayer> player;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Shuffle shuffle = new Shuffle(new Random());
  private final Chooser<Id> kits;
  private final PartList parts;
  private final SocketView sockets;
  private final Parade parade;
  private final List<Node> forTorsos;
  private int heard;

  /** {@code player} plays a sound that is to be tried. */
  public KitEditor(Workbench workbench, Consumer<ToPlayer> player) {
    this.workbench = workbench;
    this.player = player;
    document = workbench.document();
    parts = new PartList(workbench);
    sockets = new SocketView(document);
    parade = new Parade(document);
    kits = Controls.tip(new Chooser<Id>(document::select), "The kit to edit.");
    kits.setPrefWidth(150);
    forTorsos =
        List.of(
            Controls.toggle(
                MaterialDesignR.ROTATE_3D_VARIANT,
                "Turn the chosen socket (E), or move it (W)",
                sockets.turning),
            Controls.toggle(
                MaterialDesignF.FLIP_HORIZONTAL,
                "Keep the shoulders mirror images of each other",
                sockets.even));
    Chooser<Parade.Doing> doing =
        Controls.tip(new Chooser<>(parade::setDoing), "What the preview is shown doing.");
    doing.show(List.of(Parade.Doing.values()), Words::label, Parade.Doing.FLOATING);
    Button reshuffle =
        Controls.button(
            "Reshuffle",
            MaterialDesignS.SHUFFLE_VARIANT,
            "Put another together by chance (Space). It keeps the part that is chosen.",
            parade::reshuffle);
    reshuffle.setId("reshuffle");
    VBox left =
        new VBox(
            Controls.bar(kits, Controls.spring(), forTorsos.get(0), forTorsos.get(1)),
            Controls.growing(sockets));
    VBox right =
        new VBox(
            Controls.bar(
                reshuffle,
                doing,
                Controls.spring(),
                Controls.toggle(
                    MaterialDesignA.ACCOUNT_GROUP_OUTLINE, "Show six at once", parade.crowd),
                Controls.iconButton(
                    MaterialDesignV.VOLUME_HIGH, "Listen to its voice", this::listen)),
            Controls.growing(parade));
    left.setMinSize(180, 0);
    right.setMinSize(200, 0);
    getChildren().add(Controls.growing(new SplitPane(left, right)));
    setId("kit-editor");
    onShow.addListener(
        (property, was, now) -> {
          if (now) {
            openWhatIsMeant();
          }
          update();
        });
    document.watch(this::update);
  }

  /** Nothing moves while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  /** The list of parts, which takes the outline's place. */
  public Node side() {
    return parts;
  }

  /** A torso of the kit that a selected companion has, or of the one that is shown. */
  private void openWhatIsMeant() {
    if (document.selected(CompanionPart.class).isEmpty()
        && document.selected(CompanionKit.class).isEmpty()) {
      document.selected(SceneObject.class).stream()
          .flatMap(object -> object.component(Companion.class).stream())
          .flatMap(
              companion -> document.project().find(companion.kit(), CompanionKit.class).stream())
          .findFirst()
          .or(() -> document.shown(CompanionKit.class))
          .ifPresent(
              kit ->
                  document.select(
                      kit.partsFor(CompanionPart.Role.TORSO).stream()
                          .findFirst()
                          .map(CompanionPart::id)
                          .orElse(kit.id())));
    }
  }

  private void update() {
    CompanionKit kit = document.shown(CompanionKit.class).filter(any -> onShow.get()).orElse(null);
    if (kit == null) {
      parade.show(null, null);
      return;
    }
    Project project = document.project();
    kits.show(
        project.all(CompanionKit.class).stream().map(CompanionKit::id).toList(),
        id -> project.named(id).orElseThrow().name(),
        kit.id());
    CompanionPart part = document.selected(CompanionPart.class).stream().findFirst().orElse(null);
    forTorsos.forEach(
        toggle -> toggle.setDisable(part == null || part.role() != CompanionPart.Role.TORSO));
    parts.show(kit);
    sockets.show(part);
    parade.show(kit, part);
  }

  private void listen() {
    Project project = document.project();
    List<SoundEvent> sounds =
        parade.voice().stream()
            .flatMap(
                voice -> Stream.of(Voice.Line.values()).flatMap(line -> voice.sound(line).stream()))
            .flatMap(sound -> project.find(sound, SoundEvent.class).stream())
            .filter(sound -> !sound.variations().isEmpty())
            .toList();
    if (sounds.isEmpty()) {
      workbench
          .jobs()
          .say(
              "It has nothing to say. Add a voice under “Voices and motion”, and choose its sounds.");
      return;
    }
    SoundEvent event = sounds.get(heard++ % sounds.size());
    shuffle
        .next(event, null)
        .ifPresent(
            take ->
                project
                    .find(take.sound(), Sound.class)
                    .ifPresent(
                        sound ->
                            player.accept(
                                new ToPlayer.Audition(
                                    sound.file(),
                                    take.volume() * project.settings().buses().of(event.bus()),
                                    take.rate(),
                                    false))));
  }
}
