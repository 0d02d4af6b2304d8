#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Shade.glsllib"

uniform vec3 g_CameraPosition;
uniform vec3 m_Colours[3];
uniform vec4 m_Borders;

in vec3 position;
in vec3 normal;
in float height;

void main() {
    vec3 facing = normalize(normal);
    vec2 past = smoothstep(-0.5, 0.5, (height - m_Borders.xy) / m_Borders.z);
    vec3 colour = mix(mix(m_Colours[0], m_Colours[1], past.x), m_Colours[2], past.y);
    vec3 light = ambientLight(facing) + m_SunColour * 0.85 * max(dot(facing, m_TowardsSun), 0.0) * sunlight(position, facing);
    gl_FragColor = vec4(toDisplay(fogged(colour * light, g_CameraPosition, position)), 1.0);
}
