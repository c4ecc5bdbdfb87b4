#include "core/labels/public_sets.h"

namespace ks {

QString PublicSet::text() const
{
    return fill(
        Tr::tr(
            "%1: %2.\nRecorded and labelled by %3.\nLicence: %4 The publisher's page has the binding terms.\nFrom %5"),
        name, about, credit, licence, url);
}

const std::vector<PublicSet> &publicSets()
{
    static const QString uci = Tr::tr("CC BY 4.0 at the UCI Machine Learning Repository.");
    static const QString uciNotCommercial = uci + u' ' + Tr::tr("Its own README forbids commercial use.");
    static const QString unstated = Tr::tr("The authors state no licence, and ask to be cited.");
    static const std::vector<PublicSet> sets{
        {"HAPT", Tr::tr("30 people, a phone at the waist: six activities and the transitions between postures"),
         "Reyes-Ortiz, Anguita, Oneto, Parra", uciNotCommercial,
         "https://archive.ics.uci.edu/static/public/341/"
         "smartphone+based+recognition+of+human+activities+and+postural+transitions.zip",
         2.56},
        {"UCI-HAR", Tr::tr("The experiment of HAPT, cut into windows of six activities"),
         "Anguita, Ghio, Oneto, Parra, Reyes-Ortiz", uciNotCommercial,
         "https://archive.ics.uci.edu/static/public/240/human+activity+recognition+using+smartphones.zip", 2.56, 1.28},
        {"DSADS", Tr::tr("8 people, five sensors: 19 daily and sports activities"), "Altun, Barshan, Tunçel", uci,
         "https://archive.ics.uci.edu/static/public/256/daily+and+sports+activities.zip", 5},
        {"USC-HAD", Tr::tr("14 people, a sensor at the hip: 12 activities"), "Zhang, Sawchuk", unstated,
         "https://sipi.usc.edu/had/USC-HAD.zip", 2},
        {"WISDM", Tr::tr("51 people, a watch: 18 activities"), "Weiss", uci,
         "https://archive.ics.uci.edu/static/public/507/"
         "wisdm+smartphone+and+smartwatch+activity+and+biometrics+dataset.zip",
         10},
        {"PAMAP2", Tr::tr("9 people, sensors at the wrist, chest and ankle: 12 activities"), "Reiss, Stricker", uci,
         "https://archive.ics.uci.edu/static/public/231/pamap2+physical+activity+monitoring.zip", 2},
        {"MHEALTH", Tr::tr("10 people, sensors at the chest, wrist and ankle: 12 activities"), "Baños, García, Sáez",
         uci, "https://archive.ics.uci.edu/static/public/319/mhealth+dataset.zip", 2},
        {"Opportunity", Tr::tr("4 people, five sensors in a jacket: four modes of locomotion"), "Roggen et al.", uci,
         "https://archive.ics.uci.edu/static/public/226/opportunity+activity+recognition.zip", 2},
        {"Shoaib", Tr::tr("10 people, five phones: seven activities"), "Shoaib, Bosch, Incel, Scholten, Havinga",
         unstated, "https://www.utwente.nl/en/eemcs/ps/dataset-folder/sensors-activity-recognition-dataset-shoaib.rar",
         2},
    };
    return sets;
}

const PublicSet *findPublicSet(const QString &name)
{
    const auto found = std::ranges::find_if(
        publicSets(), [&](const PublicSet &set) { return set.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == publicSets().end() ? nullptr : &*found;
}

} // namespace ks
