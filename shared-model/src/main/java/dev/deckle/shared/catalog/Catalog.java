package dev.deckle.shared.catalog;

import dev.deckle.shared.component.animate.AnimationEnds;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.animate.IsAnimating;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.animate.StopAnimation;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.StopsTouching;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.FindCompanion;
import dev.deckle.shared.component.companion.IsFetched;
import dev.deckle.shared.component.companion.IsFound;
import dev.deckle.shared.component.companion.Speak;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cut;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.drawing.IsDrawn;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.effect.ParticlesClip;
import dev.deckle.shared.component.effect.PlayParticles;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.effect.ShakeClip;
import dev.deckle.shared.component.effect.StopParticles;
import dev.deckle.shared.component.effect.Vibrate;
import dev.deckle.shared.component.flight.Bounces;
import dev.deckle.shared.component.flight.ComesToRest;
import dev.deckle.shared.component.flight.IsLaunched;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.SetFlight;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.glue.ComesUnglued;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.glue.GlueTogether;
import dev.deckle.shared.component.glue.IsDabbed;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.glue.StandsTall;
import dev.deckle.shared.component.glue.Unglue;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.IsDropped;
import dev.deckle.shared.component.hand.IsEmptied;
import dev.deckle.shared.component.hand.IsFilled;
import dev.deckle.shared.component.hand.IsGrabbed;
import dev.deckle.shared.component.hand.IsPushed;
import dev.deckle.shared.component.hand.IsRead;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.Lock;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Rattles;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.component.hand.Release;
import dev.deckle.shared.component.hand.SendGuide;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.hand.TakesCode;
import dev.deckle.shared.component.hand.Unlock;
import dev.deckle.shared.component.joint.IsJoined;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.joint.JointBreaks;
import dev.deckle.shared.component.joint.ReleaseJoint;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.link.ChooseCharacter;
import dev.deckle.shared.component.link.GiveCharacter;
import dev.deckle.shared.component.link.IsLinked;
import dev.deckle.shared.component.link.IsPlaced;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.component.link.JoinsParty;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.link.TakeBack;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.move.Arrives;
import dev.deckle.shared.component.move.IsMoving;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.SendMover;
import dev.deckle.shared.component.move.StartMover;
import dev.deckle.shared.component.move.StopMover;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.paint.IsDrawnOn;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.paint.WashOff;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Lands;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.respawn.FallsOut;
import dev.deckle.shared.component.respawn.IsCheckpoint;
import dev.deckle.shared.component.respawn.ReachesCheckpoint;
import dev.deckle.shared.component.respawn.Reset;
import dev.deckle.shared.component.respawn.Respawn;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.component.respawn.SetCheckpoint;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.component.spawn.HasSpawned;
import dev.deckle.shared.component.spawn.IsCleared;
import dev.deckle.shared.component.spawn.IsSpawning;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.spawn.StartSpawner;
import dev.deckle.shared.component.spawn.StopSpawner;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.PickedUp;
import dev.deckle.shared.component.water.IsInWater;
import dev.deckle.shared.component.water.Splashes;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.IsInside;
import dev.deckle.shared.component.zone.LeavesZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Steps;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.AllOf;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Attach;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Detach;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.HasTag;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.MoveTo;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Push;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.SetTag;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.GoToListedLevel;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.IsShown;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.sound.FadeBus;
import dev.deckle.shared.sound.PlayMusic;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.StopMusic;
import dev.deckle.shared.sound.StopSound;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.IsTimelinePlaying;
import dev.deckle.shared.timeline.LoopTimeline;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.OnlyActions;
import dev.deckle.shared.timeline.PauseTimeline;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ResumeTimeline;
import dev.deckle.shared.timeline.SetTimelineSpeed;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.SkipTimeline;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.StopTimeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A record that is listed here can be saved, checked and edited. Menus follow this order. */
public final class Catalog {
  /** An interface, and the records that a field of that type may hold. */
  public record Kinds<T>(Class<T> type, List<Class<? extends T>> kinds) {}

  public static final List<Kinds<?>> FAMILIES =
      List.of(
          new Kinds<>(
              Component.class,
              List.of(
                  Look.class,
                  Body.class,
                  Cuttable.class,
                  Zone.class,
                  Water.class,
                  Landscape.class,
                  Collectible.class,
                  Checkpoint.class,
                  Mover.class,
                  Spawner.class,
                  Joint.class,
                  Animator.class,
                  Gaits.class,
                  Player.class,
                  JumpCheck.class,
                  Projectile.class,
                  Holdable.class,
                  Slider.class,
                  Hinge.class,
                  PushButton.class,
                  Keypad.class,
                  Socket.class,
                  Note.class,
                  Scissors.class,
                  Glue.class,
                  Brush.class,
                  Eraser.class,
                  Companion.class,
                  Linker.class,
                  Linkable.class,
                  MountPoint.class,
                  Emitter.class,
                  Light.class,
                  SoundSource.class,
                  Viewpoint.class,
                  Signboard.class,
                  Tags.class,
                  StartingValues.class,
                  Instance.class)),
          new Kinds<>(
              Event.class,
              List.of(
                  LevelStarts.class,
                  Presses.class,
                  UsesWidget.class,
                  Jumps.class,
                  Lands.class,
                  Touches.class,
                  StopsTouching.class,
                  EntersZone.class,
                  LeavesZone.class,
                  IsCollected.class,
                  Timer.class,
                  BecomesTrue.class,
                  Hears.class,
                  IsCut.class,
                  ComesLoose.class,
                  PickedUp.class,
                  IsDrawnOn.class,
                  StrokeIsErased.class,
                  IsGrabbed.class,
                  IsDropped.class,
                  ReachesStop.class,
                  Rattles.class,
                  IsPushed.class,
                  TakesCode.class,
                  IsFilled.class,
                  IsEmptied.class,
                  IsRead.class,
                  IsFound.class,
                  IsFetched.class,
                  JoinsParty.class,
                  IsPlaced.class,
                  IsReturned.class,
                  ReachesCheckpoint.class,
                  FallsOut.class,
                  Respawns.class,
                  Arrives.class,
                  HasSpawned.class,
                  IsCleared.class,
                  JointBreaks.class,
                  IsDabbed.class,
                  GetsGlued.class,
                  ComesUnglued.class,
                  IsDrawn.class,
                  Splashes.class,
                  IsLaunched.class,
                  Bounces.class,
                  ComesToRest.class,
                  AnimationEnds.class,
                  TimelineEnds.class,
                  LevelEnds.class)),
          new Kinds<>(
              Condition.class,
              List.of(
                  Compare.class,
                  HasTag.class,
                  IsInside.class,
                  IsNear.class,
                  IsCheckpoint.class,
                  IsMoving.class,
                  IsSpawning.class,
                  IsJoined.class,
                  IsGlued.class,
                  StandsTall.class,
                  IsLinked.class,
                  IsInWater.class,
                  IsAnimating.class,
                  IsTimelinePlaying.class,
                  IsShown.class,
                  AllOf.class,
                  AnyOf.class,
                  NoneOf.class)),
          new Kinds<>(
              Action.class,
              List.of(
                  SetVariable.class,
                  SetProperty.class,
                  SetColour.class,
                  SetTag.class,
                  Spawn.class,
                  Remove.class,
                  Hide.class,
                  Show.class,
                  Attach.class,
                  Detach.class,
                  MoveTo.class,
                  MoveBy.class,
                  Turn.class,
                  Push.class,
                  SetGravity.class,
                  WorkProjectile.class,
                  SetFlight.class,
                  WashOff.class,
                  Cut.class,
                  Respawn.class,
                  Reset.class,
                  SetCheckpoint.class,
                  StartMover.class,
                  StopMover.class,
                  SendMover.class,
                  StartSpawner.class,
                  StopSpawner.class,
                  ReleaseJoint.class,
                  GlueTogether.class,
                  Unglue.class,
                  Lock.class,
                  Unlock.class,
                  SendGuide.class,
                  Release.class,
                  FindCompanion.class,
                  Speak.class,
                  GiveCharacter.class,
                  ChooseCharacter.class,
                  TakeBack.class,
                  PlayAnimation.class,
                  StopAnimation.class,
                  PlayParticles.class,
                  StopParticles.class,
                  Shake.class,
                  Vibrate.class,
                  Say.class,
                  PlaySound.class,
                  StopSound.class,
                  PlayMusic.class,
                  StopMusic.class,
                  FadeBus.class,
                  WorkMenus.class,
                  ShowScreen.class,
                  HideScreen.class,
                  PlayTimeline.class,
                  StopTimeline.class,
                  SkipTimeline.class,
                  PauseTimeline.class,
                  ResumeTimeline.class,
                  SetTimelineSpeed.class,
                  LoopTimeline.class,
                  Send.class,
                  Cancel.class,
                  SwitchCamera.class,
                  GoToLevel.class,
                  GoToListedLevel.class,
                  Win.class,
                  Lose.class,
                  Restart.class,
                  Quit.class)),
          new Kinds<>(
              Effect.class,
              List.of(
                  AnimateNumber.class,
                  AnimateVector.class,
                  AnimateColour.class,
                  SoundClip.class,
                  ParticlesClip.class,
                  ShakeClip.class,
                  ModelAnimation.class,
                  NestedTimeline.class,
                  ShowText.class,
                  FadeScreen.class,
                  OnlyActions.class)),
          new Kinds<>(
              WidgetKind.class,
              List.of(
                  TextWidget.class,
                  PictureWidget.class,
                  ButtonWidget.class,
                  BarWidget.class,
                  SliderWidget.class,
                  ToggleWidget.class,
                  ListWidget.class,
                  PanelWidget.class,
                  PortraitWidget.class)),
          new Kinds<>(Step.class, Steps.KINDS));

  private Catalog() {}

  public static List<Class<?>> kindsOf(Class<?> family) {
    return List.copyOf(
        FAMILIES.stream().filter(each -> each.type == family).findFirst().orElseThrow().kinds);
  }

  /** The kinds that a designer can choose from a list. */
  public static List<Class<?>> offered(Class<?> family) {
    return kindsOf(family).stream()
        .filter(kind -> !kind.isAnnotationPresent(Hidden.class))
        .toList();
  }

  /** The kind that a file calls by a name. */
  public static Optional<Class<?>> kind(Class<?> family, String key) {
    return kindsOf(family).stream().filter(kind -> Words.key(kind).equals(key)).findFirst();
  }

  /** Every declared record that a project's files can hold, each once, outermost first. */
  public static List<Class<?>> records() {
    Set<Class<?>> found = new LinkedHashSet<>();
    collect(new FieldType.Group(Settings.class), found);
    Layout.FOLDERS.forEach(folder -> collect(new FieldType.Group(folder.holds()), found));
    collect(new FieldType.Group(StringKeys.class), found);
    return List.copyOf(found);
  }

  private static void collect(FieldType type, Set<Class<?>> found) {
    if (type instanceof FieldType.ListOf list) {
      collect(list.item(), found);
    } else if (type instanceof FieldType.Table table) {
      collect(table.value(), found);
    } else if (type instanceof FieldType.Variant variant) {
      kindsOf(variant.family()).forEach(kind -> collect(new FieldType.Group(kind), found));
    } else if (type instanceof FieldType.Group group && found.add(group.type())) {
      Descriptor.of(group.type()).fields().forEach(field -> collect(field.type(), found));
    }
  }
}
