#include "core/labels/builtin_activity.h"

namespace ks {

const std::vector<BuiltinActivityInfo> &listBuiltinActivities()
{
    using enum BuiltinActivity;
    static const std::vector<BuiltinActivityInfo> activities{
        {Sedentary, Root, {"sedentary"}, Posture::Sedentary},
        {Lying, Sedentary, {"lying", "laying", "lie"}, Posture::Lying},
        {Sitting, Sedentary, {"sitting", "sit", "seated"}, Posture::Sitting},
        {Upright, Root, {"upright"}, Posture::Upright},
        {Standing, Upright, {"standing", "stand"}, Posture::Standing},
        {Locomotion, Upright, {"locomotion"}, Posture::Walking},
        {Walking, Locomotion, {"walking", "walk", "level walking"}, Posture::Walking},
        {Running, Locomotion, {"running", "run", "jogging", "running forward"}, Posture::Walking},
        {Stairs, Locomotion, {"stairs", "climbing stairs"}, Posture::Walking},
        {Upstairs, Stairs, {"upstairs", "walking upstairs", "ascending stairs", "stairs up"}, Posture::Walking},
        {Downstairs,
         Stairs,
         {"downstairs", "walking downstairs", "descending stairs", "stairs down"},
         Posture::Walking},
        {Cycling, Root, {"cycling", "biking", "bicycling"}, Posture::Unknown},
        {Other, Root, {"other"}, Posture::Unknown}};
    return activities;
}

const BuiltinActivityInfo &getBuiltinActivityInfo(BuiltinActivity activity)
{
    return *std::ranges::find(listBuiltinActivities(), activity, &BuiltinActivityInfo::activity);
}

std::vector<BuiltinActivity> listBuiltinChildren(BuiltinActivity parent)
{
    std::vector<BuiltinActivity> children;
    for (const BuiltinActivityInfo &info : listBuiltinActivities()) {
        if (info.parent == parent)
            children.push_back(info.activity);
    }
    return children;
}

bool isDescendantOrSelf(BuiltinActivity activity, BuiltinActivity ancestor)
{
    return activity == ancestor ||
           (activity != BuiltinActivity::Root && isDescendantOrSelf(getBuiltinActivityInfo(activity).parent, ancestor));
}

} // namespace ks
