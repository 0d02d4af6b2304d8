package dev.deckle.runtime.platform.vr.openvr;

import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.platform.vr.Headset;
import dev.deckle.runtime.platform.vr.HeadsetFault;
import dev.deckle.runtime.present.scene.Lens;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;
import org.lwjgl.openvr.TrackedDevicePose;
import org.lwjgl.openvr.VR;
import org.lwjgl.openvr.VRActiveActionSet;
import org.lwjgl.openvr.VRCompositor;
import org.lwjgl.openvr.VREvent;
import org.lwjgl.openvr.VRInput;
import org.lwjgl.openvr.VRSystem;
import org.lwjgl.system.MemoryStack;

/** A headset through OpenVR. A process has one at most. */
public final class OpenVrHeadset implements Headset {
  /** A runtime that refuses this many frames running is given up on. */
  private static final int PATIENCE = 45;

  private final int width;
  private final int height;
  private final Controller left;
  private final Controller right;
  private final VREvent event = VREvent.create();
  private final TrackedDevicePose.Buffer poses =
      TrackedDevicePose.create(VR.k_unMaxTrackedDeviceCount);
  private final VRActiveActionSet.Buffer actions = VRActiveActionSet.create(1);
  private final org.lwjgl.openvr.Texture texture = org.lwjgl.openvr.Texture.create();
  private final int[] boundTexture = {0};
  private final int[] boundBuffer = {0};
  private List<Lens> lenses;
  private boolean dashboard;

  /**
   * The runtime has just moved the room's origin. A frame without tracking keeps that from being
   * taken for a step.
   */
  private boolean roomMoved;

  private boolean posed;
  private boolean wasEverPosed;

  /** The compositor's last complaint in this frame, and for how many frames it has had one. */
  private int complaint;

  private int refusals;

  private OpenVrHeadset() {
    Manifest.install();
    actions.get(0).ulActionSet(Manifest.actionSet());
    left = new Controller("/user/hand/left");
    right = new Controller("/user/hand/right");
    VRCompositor.VRCompositor_SetTrackingSpace(VR.ETrackingUniverseOrigin_TrackingUniverseStanding);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer across = stack.callocInt(1);
      IntBuffer up = stack.callocInt(1);
      VRSystem.VRSystem_GetRecommendedRenderTargetSize(across, up);
      width = across.get(0);
      height = up.get(0);
    }
    if (width <= 0 || height <= 0) {
      throw new HeadsetFault(
          HeadsetFault.Kind.NO_HEADSET, "OpenVR: the headset's picture has no size.");
    }
    lenses = Optics.lenses();
    texture.eType(VR.ETextureType_TextureType_OpenGL).eColorSpace(VR.EColorSpace_ColorSpace_Gamma);
  }

  /**
   * Starts the runtime, which may take seconds.
   *
   * @throws HeadsetFault where there is no runtime or no headset
   */
  public static Headset open() {
    Loader.start();
    try {
      return new OpenVrHeadset();
    } catch (HeadsetFault fault) {
      Loader.stop();
      throw fault;
    }
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public List<Lens> lenses() {
    return lenses;
  }

  @Override
  public State await() {
    roomMoved = false;
    if (hearsQuit()) {
      VRSystem.VRSystem_AcknowledgeQuit_Exiting();
      return State.QUITTING;
    }
    refusals = complaint == 0 ? 0 : refusals + 1;
    if (refusals >= PATIENCE) {
      throw new HeadsetFault(
          HeadsetFault.Kind.FAILED, "OpenVR: compositor error " + complaint + ".");
    }
    complaint = 0;
    posed = goesWell(VRCompositor.VRCompositor_WaitGetPoses(poses, null));
    wasEverPosed |= posed;
    VRInput.VRInput_UpdateActionState(actions, VRActiveActionSet.SIZEOF);
    left.read();
    right.read();
    // The focus takes some frames to come at first, and that is no reason to pause.
    return dashboard || (wasEverPosed && !posed) ? State.AWAY : State.PLAYING;
  }

  @Override
  public Tracking tracking() {
    TrackedDevicePose head = poses.get(VR.k_unTrackedDeviceIndex_Hmd);
    if (!posed || roomMoved || !Matrices.isTracked(head)) {
      return Tracking.LOST;
    }
    return new Tracking(
        true,
        Matrices.pose(head.mDeviceToAbsoluteTracking()),
        dashboard ? Tracking.Wand.LOST : left.wand(),
        dashboard ? Tracking.Wand.LOST : right.wand());
  }

  @Override
  public void submit(int leftTexture, int rightTexture) {
    // The runtime binds what it likes, behind the back of jME, which remembers what it has bound.
    GL11.glGetIntegerv(GL11.GL_TEXTURE_BINDING_2D, boundTexture);
    GL11.glGetIntegerv(GL30.GL_FRAMEBUFFER_BINDING, boundBuffer);
    boolean converting = GL11.glIsEnabled(GL30.GL_FRAMEBUFFER_SRGB);
    GL11.glDisable(GL30.GL_FRAMEBUFFER_SRGB);
    goesWell(
        VRCompositor.VRCompositor_Submit(
            VR.EVREye_Eye_Left,
            texture.handle(leftTexture),
            null,
            VR.EVRSubmitFlags_Submit_Default));
    goesWell(
        VRCompositor.VRCompositor_Submit(
            VR.EVREye_Eye_Right,
            texture.handle(rightTexture),
            null,
            VR.EVRSubmitFlags_Submit_Default));
    GL11.glFlush();
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, boundTexture[0]);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, boundBuffer[0]);
    if (converting) {
      GL11.glEnable(GL30.GL_FRAMEBUFFER_SRGB);
    }
  }

  @Override
  public void pulse(boolean isLeft, double strength, double seconds) {
    (isLeft ? left : right).pulse(strength, seconds);
  }

  @Override
  public void close() {
    Loader.stop();
  }

  /** Takes all the events that are waiting. */
  private boolean hearsQuit() {
    while (VRSystem.VRSystem_PollNextEvent(event)) {
      switch (event.eventType()) {
        case VR.EVREventType_VREvent_Quit -> {
          return true;
        }
        case VR.EVREventType_VREvent_DashboardActivated -> dashboard = true;
        case VR.EVREventType_VREvent_DashboardDeactivated -> dashboard = false;
        case VR.EVREventType_VREvent_IpdChanged -> lenses = Optics.lenses();
        case VR.EVREventType_VREvent_StandingZeroPoseReset,
            VR.EVREventType_VREvent_ChaperoneUniverseHasChanged ->
            roomMoved = true;
        default -> {}
      }
    }
    return false;
  }

  /** Being without the focus is no fault, however long it lasts. */
  private boolean goesWell(int answer) {
    if (answer != VR.EVRCompositorError_VRCompositorError_None
        && answer != VR.EVRCompositorError_VRCompositorError_DoNotHaveFocus) {
      complaint = answer;
    }
    return answer == VR.EVRCompositorError_VRCompositorError_None;
  }
}
