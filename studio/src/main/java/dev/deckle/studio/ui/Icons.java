package dev.deckle.studio.ui;

import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Labeled;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The icon of each kind of thing. */
public final class Icons {
  /** The first that fits is used. */
  private static final List<Map.Entry<Class<?>, Ikon>> KINDS =
      List.of(
          Map.entry(Instance.class, MaterialDesignP.PACKAGE_VARIANT_CLOSED),
          Map.entry(Player.class, MaterialDesignW.WALK),
          Map.entry(Scissors.class, MaterialDesignC.CONTENT_CUT),
          Map.entry(Brush.class, MaterialDesignB.BRUSH),
          Map.entry(Glue.class, MaterialDesignB.BOTTLE_TONIC_OUTLINE),
          Map.entry(Projectile.class, MaterialDesignB.BOW_ARROW),
          Map.entry(Landscape.class, MaterialDesignT.TERRAIN),
          Map.entry(Terrain.class, MaterialDesignT.TERRAIN),
          Map.entry(Water.class, MaterialDesignW.WAVES),
          Map.entry(DrawnShape.class, MaterialDesignD.DRAW),
          Map.entry(Eraser.class, MaterialDesignE.ERASER),
          Map.entry(Linkable.class, MaterialDesignE.EMOTICON_HAPPY_OUTLINE),
          Map.entry(Linker.class, MaterialDesignA.ACCOUNT_GROUP_OUTLINE),
          Map.entry(MountPoint.class, MaterialDesignR.RECORD_CIRCLE_OUTLINE),
          Map.entry(Companion.class, MaterialDesignG.GHOST_OUTLINE),
          Map.entry(CompanionKit.class, MaterialDesignG.GHOST_OUTLINE),
          Map.entry(CompanionPart.class, MaterialDesignP.PUZZLE_OUTLINE),
          Map.entry(Cuttable.class, MaterialDesignA.ANCHOR),
          Map.entry(
              dev.deckle.shared.component.hand.Slider.class,
              MaterialDesignA.ARROW_EXPAND_HORIZONTAL),
          Map.entry(Hinge.class, MaterialDesignD.DOOR_OPEN),
          Map.entry(Holdable.class, MaterialDesignH.HAND_BACK_RIGHT_OUTLINE),
          Map.entry(PushButton.class, MaterialDesignG.GESTURE_TAP),
          Map.entry(Keypad.class, MaterialDesignD.DIALPAD),
          Map.entry(dev.deckle.shared.component.hand.Socket.class, MaterialDesignK.KEY_VARIANT),
          Map.entry(Note.class, MaterialDesignN.NOTE_TEXT_OUTLINE),
          Map.entry(Collectible.class, MaterialDesignS.STAR_CIRCLE_OUTLINE),
          Map.entry(Checkpoint.class, MaterialDesignF.FLAG_OUTLINE),
          Map.entry(Mover.class, MaterialDesignV.VECTOR_POLYLINE),
          Map.entry(Spawner.class, MaterialDesignC.CREATION),
          Map.entry(Joint.class, MaterialDesignL.LINK_VARIANT),
          Map.entry(Animator.class, MaterialDesignA.ANIMATION_PLAY_OUTLINE),
          Map.entry(Gaits.class, MaterialDesignR.RUN),
          Map.entry(JumpCheck.class, MaterialDesignR.RUN_FAST),
          Map.entry(ParticleEffect.class, MaterialDesignF.FIRE),
          Map.entry(Spray.class, MaterialDesignS.SHIMMER),
          Map.entry(Signboard.class, MaterialDesignM.MONITOR_DASHBOARD),
          Map.entry(Screen.class, MaterialDesignM.MONITOR_DASHBOARD),
          Map.entry(TextWidget.class, MaterialDesignF.FORMAT_TEXT),
          Map.entry(PictureWidget.class, MaterialDesignI.IMAGE_OUTLINE),
          Map.entry(PortraitWidget.class, MaterialDesignA.ACCOUNT_BOX_OUTLINE),
          Map.entry(ButtonWidget.class, MaterialDesignG.GESTURE_TAP_BUTTON),
          Map.entry(BarWidget.class, MaterialDesignG.GAUGE),
          Map.entry(SliderWidget.class, MaterialDesignT.TUNE_VARIANT),
          Map.entry(ToggleWidget.class, MaterialDesignT.TOGGLE_SWITCH_OUTLINE),
          Map.entry(ListWidget.class, MaterialDesignF.FORMAT_LIST_BULLETED),
          Map.entry(PanelWidget.class, MaterialDesignC.CARD_OUTLINE),
          Map.entry(Typeface.class, MaterialDesignF.FORMAT_FONT),
          Map.entry(Light.class, MaterialDesignL.LIGHTBULB_OUTLINE),
          Map.entry(Viewpoint.class, MaterialDesignV.VIDEO_OUTLINE),
          Map.entry(SoundSource.class, MaterialDesignV.VOLUME_HIGH),
          Map.entry(SoundEvent.class, MaterialDesignV.VOLUME_HIGH),
          Map.entry(HandStyle.class, MaterialDesignC.CURSOR_POINTER),
          Map.entry(ColourSet.class, MaterialDesignP.PALETTE_SWATCH_OUTLINE),
          Map.entry(MeaningfulColour.class, MaterialDesignE.EYE_CHECK),
          Map.entry(Sound.class, MaterialDesignW.WAVEFORM),
          Map.entry(Zone.class, MaterialDesignS.SELECTION),
          Map.entry(Look.class, MaterialDesignC.CUBE_OUTLINE),
          Map.entry(Body.class, MaterialDesignW.WEIGHT),
          Map.entry(Emitter.class, MaterialDesignF.FIRE),
          Map.entry(Level.class, MaterialDesignM.MAP_OUTLINE),
          Map.entry(Prefab.class, MaterialDesignP.PACKAGE_VARIANT_CLOSED),
          Map.entry(Material.class, MaterialDesignP.PALETTE_SWATCH_OUTLINE),
          Map.entry(Texture.class, MaterialDesignI.IMAGE_OUTLINE),
          Map.entry(Model.class, MaterialDesignC.CUBE_OUTLINE),
          Map.entry(Curve.class, MaterialDesignC.CHART_BELL_CURVE_CUMULATIVE),
          Map.entry(Timeline.class, MaterialDesignC.CHART_GANTT),
          Map.entry(Clip.class, MaterialDesignC.CHART_GANTT),
          Map.entry(Track.class, MaterialDesignC.CHART_GANTT),
          Map.entry(TrackGroup.class, MaterialDesignF.FOLDER_OUTLINE),
          Map.entry(Marker.class, MaterialDesignF.FLAG_OUTLINE),
          Map.entry(Playthrough.class, MaterialDesignR.ROBOT_OUTLINE),
          Map.entry(Rule.class, MaterialDesignF.FLASH_OUTLINE),
          Map.entry(Variable.class, MaterialDesignV.VARIABLE),
          Map.entry(Tag.class, MaterialDesignT.TAG_OUTLINE),
          Map.entry(Tags.class, MaterialDesignT.TAG_MULTIPLE_OUTLINE),
          Map.entry(StartingValues.class, MaterialDesignV.VARIABLE),
          Map.entry(Signal.class, MaterialDesignA.ACCESS_POINT),
          Map.entry(InputAction.class, MaterialDesignK.KEYBOARD_OUTLINE),
          Map.entry(ConstantTable.class, MaterialDesignT.TABLE),
          Map.entry(StringKey.class, MaterialDesignT.TRANSLATE),
          Map.entry(Settings.class, MaterialDesignC.COG_OUTLINE));

  private Icons() {}

  /** An object takes the icon of its most telling component. */
  public static Ikon of(Object thing) {
    return KINDS.stream()
        .filter(
            kind ->
                kind.getKey() == thing
                    || kind.getKey()
                        .isInstance(thing instanceof Widget widget ? widget.kind() : thing)
                    || (thing instanceof SceneObject object
                        && object.components().stream().anyMatch(kind.getKey()::isInstance)))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(MaterialDesignA.AXIS_ARROW);
  }

  /** In the scene, an instance is marked by what it does, if that has an icon. */
  public static Ikon ofMarker(SceneObject object) {
    return KINDS.stream()
        .filter(
            kind ->
                kind.getKey() != Instance.class
                    && object.components().stream().anyMatch(kind.getKey()::isInstance))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElseGet(() -> of(object));
  }

  public static FontIcon node(Object thing) {
    return new FontIcon(of(thing));
  }

  /** Keeps the icon's node. A new one in a cell that is being laid out would be drawn unstyled. */
  public static void show(Labeled control, Ikon icon) {
    if (control.getGraphic() instanceof FontIcon shown) {
      shown.setIconCode(icon);
    } else {
      control.setGraphic(new FontIcon(icon));
    }
  }
}
