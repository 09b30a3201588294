import { allergies } from '@hearth/children-contract';
import { Module } from '@nestjs/common';
import { tableOf } from '../tables';
import { CardsController } from './cards.controller';
import { tellOfAllergy } from './tell-of-allergy';

// It reads the tables, so it cannot be part of their declaration.
tableOf(allergies).afterWrite = tellOfAllergy;

@Module({ controllers: [CardsController] })
export class CareModule {}
