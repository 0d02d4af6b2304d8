// A player's correction, and then the eye that a designer looks through, both in linear light.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Encoding.glsllib"

uniform sampler2D m_Picture;
uniform mat3 m_Correction;
uniform mat3 m_First;
uniform mat3 m_Second;
uniform vec3 m_Divide;

void main() {
    vec3 light = clamp(m_Correction * toLinear(texelFetch(m_Picture, ivec2(gl_FragCoord.xy), 0).rgb), 0.0, 1.0);
    light = dot(light, m_Divide) >= 0.0 ? m_First * light : m_Second * light;
    gl_FragColor = vec4(toDisplay(clamp(light, 0.0, 1.0)), 1.0);
}
