package dev.deckle.studio.editor.sound;

import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Shuffle;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.Take;
import dev.deckle.studio.tool.WavePicture;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Plays the sound file or the sound event that is selected, and shows what was played. */
public final class SoundCard extends VBox {
  private static final int WIDTH = 232;
  private static final int HEIGHT = 52;

  private final Workbench workbench;
  private final Consumer<ToPlayer> player;
  private final Shuffle shuffle = new Shuffle(new Random());
  private final Preview wave = new Preview(WIDTH);
  private final Label facts = Controls.note("");
  private final Label played = Controls.note("");
  private final Chooser<Id> options = new Chooser<>(this::choose);
  private final Latest<Sound, String> reading;
  private Optional<Asset> subject = Optional.empty();
  private Optional<Sound> drawn = Optional.empty();
  private @Nullable Take latest;
  private @Nullable Id option;

  /** {@code player} takes {@link ToPlayer.Audition} and {@link ToPlayer.Hush}. */
  public SoundCard(Workbench workbench, Consumer<ToPlayer> player) {
    this.workbench = workbench;
    this.player = player;
    reading =
        new Latest<>(
            this::describe,
            this::update,
            failure -> workbench.jobs().report("The sound could not be read", failure));
    wave.setFitHeight(HEIGHT);
    played.setId("sound-played");
    Button play =
        Controls.button(
            "Listen",
            MaterialDesignP.PLAY,
            "Play it as the game would. Double-clicking its tile does too.",
            this::play);
    play.setId("audition");
    options.setMaxWidth(Double.MAX_VALUE);
    options.setPrefWidth(80);
    Controls.styled(this, "form", "part")
        .getChildren()
        .addAll(
            Controls.row(
                play,
                Controls.iconButton(
                    MaterialDesignS.STOP, "Stop", () -> player.accept(new ToPlayer.Hush())),
                Controls.growing(Controls.tip(options, "The option to listen to."))),
            wave,
            played,
            facts);
    workbench.document().watch(this::update);
  }

  public void play() {
    Project project = workbench.project();
    SoundEvent event =
        subject.filter(SoundEvent.class::isInstance).map(SoundEvent.class::cast).orElse(null);
    Optional<Take> take =
        event != null
            ? shuffle.next(event, option)
            : subject.map(file -> new Take(new Ref<>(file.id()), 1, 1));
    Optional<Sound> sound = take.flatMap(chosen -> project.find(chosen.sound(), Sound.class));
    if (sound.isEmpty()) {
      workbench.jobs().say("There is nothing to play. Add a sound file to its variations.");
      return;
    }
    latest = take.orElseThrow();
    player.accept(
        new ToPlayer.Audition(
            sound.get().file(),
            latest.volume() * (event == null ? 1 : project.settings().buses().of(event.bus())),
            latest.rate(),
            event != null && event.loops()));
    update();
  }

  private void choose(Id chosen) {
    option = chosen;
    play();
  }

  private void update() {
    Project project = workbench.project();
    List<Asset> selected = workbench.document().selected(Asset.class);
    Optional<Asset> now =
        selected.stream()
            .filter(
                asset ->
                    selected.size() == 1 && (asset instanceof Sound || asset instanceof SoundEvent))
            .findFirst();
    if (!now.map(Asset::id).equals(subject.map(Asset::id))) {
      // Besides ending the last sound, this starts the player, so that it is ready by the first
      // click.
      player.accept(new ToPlayer.Hush());
      latest = null;
    }
    subject = now;
    Controls.show(this, now.isPresent());
    SoundEvent event =
        now.filter(SoundEvent.class::isInstance).map(SoundEvent.class::cast).orElse(null);
    offerOptions(
        event == null
            ? List.of()
            : project
                .find(event.switchOn(), Variable.class)
                .map(Variable::options)
                .orElse(List.of()));
    Optional<Sound> sound =
        event == null
            ? now.map(Sound.class::cast)
            : Optional.ofNullable(latest)
                .map(Take::sound)
                .or(() -> event.variationsFor(option).stream().findFirst())
                .flatMap(file -> project.find(file, Sound.class));
    if (!sound.equals(drawn)) {
      drawn = sound;
      wave.setImage(null);
      wave.show(
          pixels ->
              sound.flatMap(
                  file ->
                      WavePicture.of(
                          file, workbench.document().folder().models(), pixels, 2 * HEIGHT)));
    }
    facts.setText(
        sound
            .map(file -> reading.answerTo(file).orElse("Reading…"))
            .orElse("It has no sound file yet. Import one, and add it under Variations."));
    played.setText(
        event == null ? "" : sound.map(file -> Words.quoted(file.name()) + variation()).orElse(""));
    Controls.show(wave, sound.isPresent());
    Controls.show(played, !played.getText().isEmpty());
  }

  private void offerOptions(List<Option> offered) {
    List<Id> ids = offered.stream().map(Option::id).toList();
    if (option == null || !ids.contains(option)) {
      option = ids.isEmpty() ? null : ids.get(0);
    }
    options.show(ids, id -> offered.get(ids.indexOf(id)).name(), option);
    Controls.show(options, !ids.isEmpty());
  }

  private String variation() {
    return latest == null
        ? ""
        : " at volume "
            + Numbers.brief(latest.volume(), 2)
            + ", pitch "
            + Numbers.brief(12 * Math.log(latest.rate()) / Math.log(2), 1)
            + " st";
  }

  private String describe(Sound sound) {
    try {
      Recording recording = workbench.document().folder().models().recordingOf(sound);
      Recording.Header header = recording.header();
      return Numbers.brief(header.seconds(), 2)
          + " s, "
          + (header.channels() == 1 ? "mono" : "stereo")
          + ", "
          + Numbers.brief(header.rate() / 1000.0, 2)
          + " kHz, "
          + (recording.isOgg() ? "Ogg" : "WAV");
    } catch (Refusal damaged) {
      return damaged.problems().get(0).message();
    }
  }
}
