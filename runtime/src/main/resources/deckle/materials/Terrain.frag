#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Lamps.glsllib"
#import "deckle/materials/Shade.glsllib"
#import "deckle/materials/Bands.glsllib"
#import "deckle/materials/Ends.glsllib"

uniform vec3 g_CameraPosition;

in vec3 position;
in vec3 normal;
in float height;

void main() {
    vec3 outward = normalize(normal);
    vec3 facing = outward;
    vec3 colour = groundColour(position, height, facing);
    // A bump catches no sun on a slope that faces away.
    float sun = max(dot(facing, m_TowardsSun), 0.0) * smoothstep(0.0, 0.2, dot(outward, m_TowardsSun));
    vec3 light = ambientLight(facing) + m_SunColour * 0.85 * sun * sunlight(position, outward);
    for (int i = 0, count = lampsAt(position); i < count; i++) {
        vec3 towards;
        vec3 arriving = lampAt(i, position, towards);
        light += arriving * max(dot(facing, towards), 0.0);
    }
    gl_FragColor = vec4(toDisplay(fogged(colour * light, g_CameraPosition, position)), landSeen(position));
#ifdef FADES
    // What is gone must not hide the sea.
    if (landSeen(position) <= 0.0) discard;
#endif
}
