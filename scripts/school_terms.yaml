# Terms that schools teach and that SCOWL ranks too rare for the dictionary. Model-written.
# A regular plural is added too if SCOWL has it at any level.
biology: >
  abiotic alveolus anaphase autotroph bioaccumulation biome biotic bronchiole catalase centriole
  centromere chromatid commensalism cytokinesis cytoskeleton decomposer deoxygenated detritivore
  disaccharide ectotherm effector endocytosis endoskeleton endotherm exocytosis extremophile froglet
  genotype geotropism gibberellin glomerulus glycolysis gravitropism heterotroph heterozygous
  homozygous hypertonic hypotonic intercostal interphase isotonic lipase lysosome maltase mesophyll
  metaphase microhabitat microvilli minibeast monosaccharide mutualism myelin nephron osmoregulation
  phagocytosis phospholipid plasmid plasmolysis plumule polypeptide polysaccharide prophase protease
  protist quadrat radicle ribosome speciation stoma telophase thermoregulation thyroxine tricuspid
  trophic trypsin vasodilation
chemistry: >
  actinide alkane alkene alkyne allotrope burette butanol butene carboxylic chromatogram delocalised
  delocalized electronegativity enthalpy ethanoic ethene fullerene graphene halide hexane immiscible
  intermolecular lanthanide limewater metalloid molarity monatomic nanoparticle pentane propanol
  propene redox stoichiometry subshell titration
physics: >
  infrasound protostar sievert supergiant thermistor
mathematics: >
  antiderivative asymptote bivariate centroid circumcircle collinear coplanar cosecant decile
  dodecagon dodecahedron hendecagon icosahedron incircle integrand interquartile monomial nonagon
  octahedron orthocentre quartile scattergraph subitise subitising subitize subitizing surd
  trinomial vinculum
english: >
  anagnorisis anaphora asyndeton bildungsroman chiasmus cinquain epistrophe grapheme hamartia
  intertextuality metonymy peripeteia polysyndeton sestet sibilance spondee subordinator synecdoche
  tanka tercet tricolon trigraph zeugma
geography: >
  altocumulus altostratus arete asthenosphere choropleth cirrocumulus cirrostratus
  counterurbanisation cryosphere distributary evapotranspiration favela lahar longshore megacity
  nimbostratus orographic pyroclastic saltation seismometer stratocumulus stratovolcano subduction
  suburbanisation thermosphere throughflow tombolo understorey understory
history: >
  agora canopic cartouche gladius henge hillfort hoplite hypocaust longship motte polis shabti
  shaduf strigil testudo thegn trebuchet wergild witan ziggurat
arts and computing: >
  accelerando cyberbullying djembe homophonic linocut microcontroller monoprint ostinato pentatonic
  pseudocode rallentando ritardando sgraffito
religion: >
  diya gurdwara kippah langar mandir mezuzah mihrab minbar moksha murti puja rangoli samsara tallit
  zakat
