package dev.deckle.runtime.platform.vr.openvr;

import dev.deckle.runtime.input.Tracking;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import org.lwjgl.openvr.InputAnalogActionData;
import org.lwjgl.openvr.InputDigitalActionData;
import org.lwjgl.openvr.InputPoseActionData;
import org.lwjgl.openvr.VR;
import org.lwjgl.openvr.VRInput;

/** One hand's actions. */
final class Controller {
  /** How far a stick is pushed to count as a press, and how far it comes back to end that. */
  private static final double PUSHED = 0.7;

  private static final double RELEASED = 0.4;
  private static final float HERTZ = 160;

  private final long device;
  private final long palmAction = Manifest.action("in/palm");
  private final long aimAction = Manifest.action("in/aim");
  private final long triggerAction = Manifest.action("in/trigger");
  private final long gripAction = Manifest.action("in/grip");
  private final long menuAction = Manifest.action("in/menu");
  private final long pressAction = Manifest.action("in/press");
  private final long padAction = Manifest.action("in/pad");
  private final long stickAction = Manifest.action("in/stick");
  private final long hapticAction = Manifest.action("out/haptic");

  private final InputPoseActionData palm = InputPoseActionData.create();
  private final InputPoseActionData aim = InputPoseActionData.create();
  private final InputDigitalActionData trigger = InputDigitalActionData.create();
  private final InputDigitalActionData grip = InputDigitalActionData.create();
  private final InputDigitalActionData menu = InputDigitalActionData.create();
  private final InputDigitalActionData press = InputDigitalActionData.create();
  private final InputAnalogActionData pad = InputAnalogActionData.create();
  private final InputAnalogActionData stick = InputAnalogActionData.create();
  private boolean pushed;

  Controller(String path) {
    device = Manifest.device(path);
  }

  /** Once a frame, after the actions have been updated. */
  void read() {
    read(palmAction, palm);
    read(aimAction, aim);
    read(triggerAction, trigger);
    read(gripAction, grip);
    read(menuAction, menu);
    read(pressAction, press);
    read(padAction, pad);
    read(stickAction, stick);
    pushed = Math.hypot(stick.x(), stick.y()) > (pushed ? RELEASED : PUSHED);
  }

  /** Buttons that have gone inactive read as up, which must not open the hand. */
  Tracking.Wand wand() {
    if (!palm.bActive()
        || !Matrices.isTracked(palm.pose())
        || !(trigger.bActive() || grip.bActive())) {
      return Tracking.Wand.LOST;
    }
    Pose held = Matrices.pose(palm.pose().mDeviceToAbsoluteTracking());
    InputAnalogActionData thumb = stick.x() != 0 || stick.y() != 0 ? stick : pad;
    return new Tracking.Wand(
        true,
        held,
        aim.bActive() && Matrices.isTracked(aim.pose())
            ? Matrices.pose(aim.pose().mDeviceToAbsoluteTracking())
            : held,
        trigger.bState(),
        grip.bState(),
        menu.bState(),
        new Vec3(thumb.x(), thumb.y(), 0),
        press.bState() || pushed);
  }

  void pulse(double strength, double seconds) {
    VRInput.VRInput_TriggerHapticVibrationAction(
        hapticAction, 0, (float) seconds, HERTZ, (float) Numbers.clamp(strength, 0, 1), device);
  }

  private void read(long action, InputPoseActionData into) {
    if (VRInput.VRInput_GetPoseActionDataForNextFrame(
                action, VR.ETrackingUniverseOrigin_TrackingUniverseStanding, into, device)
            != 0
        || !into.bActive()) {
      into.clear();
    }
  }

  private void read(long action, InputDigitalActionData into) {
    if (VRInput.VRInput_GetDigitalActionData(action, into, device) != 0 || !into.bActive()) {
      into.clear();
    }
  }

  private void read(long action, InputAnalogActionData into) {
    if (VRInput.VRInput_GetAnalogActionData(action, into, device) != 0 || !into.bActive()) {
      into.clear();
    }
  }
}
