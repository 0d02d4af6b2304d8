package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.effect.ParticlesClip;
import dev.deckle.shared.component.effect.ShakeClip;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.OnlyActions;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.NewClips;
import dev.deckle.studio.edit.TrackEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Makers;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * Adds a track in two picks: a thing and then its property, or a kind of clip and then what it
 * plays.
 */
final class TrackPicker {
  private final Workbench workbench;
  private final Document document;
  private final DoubleSupplier playhead;
  private final Runnable added;
  private final PickList button = new PickList(this::offers, this::makers);

  /** What the button drops next, in place of the first list. */
  private @Nullable List<Offer> second;

  /** What the list that is dropped offers to make, for the words that are typed. */
  private Function<String, List<Offer>> making = typed -> List.of();

  TrackPicker(Workbench workbench, DoubleSupplier playhead, Runnable added) {
    this.workbench = workbench;
    this.playhead = playhead;
    this.added = added;
    document = workbench.document();
    button.setText("Add track");
    button.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    Controls.tip(
        Controls.unshortened(button),
        "Animate a property of an object, a widget or a material, or play a sound, particles or a shake. Its first clip starts at the playhead.");
  }

  PickList button() {
    return button;
  }

  private List<Offer> offers() {
    List<Offer> waiting = second;
    second = null;
    if (waiting != null) {
      return waiting;
    }
    making = typed -> List.of();
    Project project = document.project();
    List<Named> things =
        Stream.<Stream<? extends Named>>of(
                document.selected(SceneObject.class).stream(),
                document.selected(Widget.class).stream(),
                document.selected(Material.class).stream())
            .<Named>flatMap(each -> each)
            .toList();
    Stream<Named> others =
        Stream.<Stream<? extends Named>>of(
                project.all(Screen.class).stream().flatMap(Screen::allWidgets),
                document.shown(Level.class).stream().flatMap(level -> level.objects().stream()),
                project.all(Material.class).stream())
            .<Named>flatMap(each -> each)
            .filter(thing -> !things.contains(thing));
    return Stream.of(
            things.stream().map(this::offer),
            kinds().stream(),
            others.map(this::offer),
            Stream.of(
                new Offer(
                    "The sky",
                    "The level's sky, sun, fog and world bend",
                    MaterialDesignW.WEATHER_SUNNY,
                    () -> animate(Animated.ofSky(""))),
                new Offer(
                    "The filters",
                    "The level's bloom, sharpening and colour grading",
                    MaterialDesignI.IMAGE_FILTER_BLACK_WHITE,
                    () -> animate(Animated.ofFilters(""))),
                new Offer(
                    "Self",
                    "The object of the rule that plays this timeline",
                    MaterialDesignA.ACCOUNT_ARROW_RIGHT_OUTLINE,
                    () -> animate(Animated.of(Target.SELF, "")))))
        .flatMap(each -> each)
        .toList();
  }

  private List<Offer> makers(String typed) {
    return making.apply(typed);
  }

  private List<Offer> kinds() {
    Project project = document.project();
    return List.of(
        new Offer(
            "Pick an object in the scene",
            "",
            MaterialDesignE.EYEDROPPER,
            () -> document.pick(object -> offer(object).choose().run())),
        playing(
            "Sound",
            SoundEvent.class,
            project.all(SoundEvent.class),
            event ->
                Waves.measure(
                    event, workbench, seconds -> add(new SoundClip(Ref.to(event)), seconds))),
        makingOrPlaying(
            "Particles",
            ParticleEffect.class,
            project.all(ParticleEffect.class),
            effect ->
                NewClips.of(
                    new ParticlesClip(
                        Ref.to(effect),
                        document.selected(SceneObject.class).stream()
                            .findFirst()
                            .map(Target::of)
                            .orElse(Target.PLAYER),
                        Vec3.ZERO),
                    playhead.getAsDouble(),
                    effect.length())),
        new Offer("Shake", "", MaterialDesignV.VIBRATE, () -> add(new ShakeClip(), 0.4)),
        makingOrPlaying(
            "Text",
            StringKey.class,
            project.stringKeys(),
            key ->
                NewClips.text(
                    key, document.shown(Timeline.class).orElseThrow(), playhead.getAsDouble())),
        new Offer("Fade the picture", "", MaterialDesignO.OPACITY, () -> add(new FadeScreen(), 1)),
        playing(
            "Another timeline",
            Timeline.class,
            project.all(Timeline.class).stream()
                .filter(
                    other ->
                        !other
                            .withNested(project)
                            .contains(document.shown(Timeline.class).orElseThrow()))
                .toList(),
            inner -> add(new NestedTimeline(Ref.to(inner)), inner.duration())),
        new Offer("Actions", "", Icons.of(Rule.class), () -> add(new OnlyActions(), 0)));
  }

  private <T extends Named> Offer playing(
      String label, Class<T> kind, List<T> choices, Consumer<T> use) {
    return new Offer(
        label + "…",
        "",
        Icons.of(kind),
        () ->
            drop(
                choices.isEmpty()
                    ? List.of(
                        new Offer(
                            "There is no " + Words.noun(kind) + " to choose",
                            "Make one first, and then add its track.",
                            null,
                            () -> {}))
                    : choices.stream()
                        .map(
                            choice ->
                                new Offer(
                                    choice.name(), "", Icons.of(kind), () -> use.accept(choice)))
                        .toList()));
  }

  private <T extends Named> Offer makingOrPlaying(
      String label, Class<T> kind, List<T> choices, Function<T, Clip> clip) {
    return new Offer(
        label + "…",
        "",
        Icons.of(kind),
        () -> {
          Makers makers =
              new Makers(
                  workbench,
                  document.shown(Timeline.class).orElseThrow().id(),
                  (made, edit) -> add(clip.apply(kind.cast(made)), edit));
          making = typed -> makers.offers(kind, typed);
          drop(
              choices.stream()
                  .map(
                      choice ->
                          new Offer(
                              choice.name(),
                              Makers.wordsOf(choice, document.project()),
                              Icons.of(kind),
                              () -> add(clip.apply(choice))))
                  .toList());
        });
  }

  private Offer offer(Named thing) {
    Project project = document.project();
    Animated subject =
        thing instanceof Widget widget
            ? Animated.of(widget, "")
            : thing instanceof Material material
                ? Animated.of(material, "")
                : Animated.of(Target.of((SceneObject) thing), "");
    String about =
        thing instanceof Material
            ? "Material"
            : (thing instanceof Widget ? "Widget on " : "Object in ")
                + project
                    .locate(thing.id())
                    .map(found -> ((Named) project.part(found.file())).name())
                    .orElse("");
    return new Offer(thing.name(), about, Icons.of(thing), () -> animate(subject));
  }

  private void animate(Animated subject) {
    Project project = document.project();
    Named thing = subject.chosen().flatMap(project::named).orElse(null);
    List<Offer> offers = new ArrayList<>();
    for (Property property : Animatable.offered(subject, project)) {
      if (!(thing instanceof Widget widget) || widget.uses(property.field().name())) {
        offers.add(
            new Offer(
                (thing == null ? "" : thing.name() + " › ") + property.label(),
                "",
                null,
                () -> add(NewClips.animating(subject, property, project, playhead.getAsDouble()))));
      }
    }
    if (thing instanceof SceneObject object && object.has(Animator.class)) {
      document.meshOf(object).stream()
          .flatMap(mesh -> mesh.rig().animations().stream())
          .forEach(
              animation ->
                  offers.add(
                      new Offer(
                          object.name() + " › Animation › " + animation.name(),
                          "",
                          null,
                          () ->
                              add(
                                  new ModelAnimation(subject.object(), animation.name(), 1),
                                  animation.duration()))));
    }
    drop(offers);
  }

  private void drop(List<Offer> offers) {
    second = offers;
    Platform.runLater(button::fire);
  }

  private void add(Effect effect, double seconds) {
    add(NewClips.of(effect, playhead.getAsDouble(), seconds));
  }

  private void add(Clip clip) {
    add(clip, UnaryOperator.identity());
  }

  /** It comes after the chosen track, and so in the same group. */
  private void add(Clip clip, UnaryOperator<Project> first) {
    document
        .shown(Timeline.class)
        .ifPresent(
            timeline -> {
              Id neighbour =
                  TrackEdits.touched(timeline, Set.copyOf(document.selection())).stream()
                      .reduce((earlier, next) -> next)
                      .map(Track::id)
                      .or(
                          () ->
                              document.selected(TrackGroup.class).stream()
                                  .findFirst()
                                  .map(TrackGroup::id))
                      .orElse(null);
              document.edit(
                  "Add track",
                  project ->
                      first
                          .apply(project)
                          .with(
                              TrackEdits.place(timeline, List.of(Track.of(clip)), neighbour, true)),
                  List.of(clip.id()));
              added.run();
            });
  }
}
